; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: b8101803ef
; title: [AMDGPU] crash in Module Verifier: Broken function found, compilation aborted!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Module_Verifier_Broken_function_found,_compilation_aborted!

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, <2 x i32> %c) {
entry:
  %v0 = trunc <2 x i32> %c to <2 x i7>
  %v1 = trunc i32 %a to i1
  br i1 %v1, label %bb2, label %bb1
bb1:
  br label %bb2
bb2:
  %v4 = phi <2 x i7> [ <i7 0, i7 0>, %entry ], [ %v0, %bb1 ]
  %v5 = zext <2 x i7> %v4 to <2 x i32>
  store <2 x i32> %v5, ptr addrspace(1) %out2, align 2
  ret void
}

