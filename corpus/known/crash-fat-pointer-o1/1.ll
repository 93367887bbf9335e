; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O1 < %s
; wavefuzz-format: 2
; id: crash-fat-pointer-o1
; title: [AMDGPU] crash in Module Verifier: Broken function found, compilation aborted!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Module_Verifier_Broken_function_found,_compilation_aborted!

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i64 %a, i32 %b, i16 %c) {
entry:
  %v0 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %table, i16 %c, i64 %a, i32 %b)
  %v1 = addrspacecast ptr addrspace(8) %v0 to ptr addrspace(7)
  %v2 = getelementptr i16, ptr addrspace(7) %v1, i32 0
  %v3 = load i16, ptr addrspace(7) %v2, align 2
  store i16 %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
