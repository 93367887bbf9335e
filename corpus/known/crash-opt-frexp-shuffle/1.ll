; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2
; wavefuzz-format: 2
; id: crash-opt-frexp-shuffle
; title: [AMDGPU] crash in verify: Broken module found, compilation aborted!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_verify_Broken_module_found,_compilation_aborted!

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a, <2 x float> %b) {
entry:
  %v0 = shufflevector <2 x float> %a, <2 x float> %b, <2 x i32> <i32 1, i32 0>
  %v1 = call { <2 x float>, <2 x i32> } @llvm.frexp.v2f32.v2i32(<2 x float> %v0)
  %v2 = extractvalue { <2 x float>, <2 x i32> } %v1, 0
  store <2 x float> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare { <2 x float>, <2 x i32> } @llvm.frexp.v2f32.v2i32(<2 x float>)
