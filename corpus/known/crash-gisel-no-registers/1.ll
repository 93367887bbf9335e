; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: crash-gisel-no-registers
; title: [AMDGPU][GlobalISel] crash in Greedy Register Allocator: no registers from class available to allocate
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Greedy_Register_Allocator_no_registers_from_class_available_to_allocate

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  br label %bb1
bb1:
  %v2 = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  br i1 %v0, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
