; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: crash-gisel-ballot-phi
; title: [AMDGPU][GlobalISel] crash in Machine Instruction Scheduler: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Machine_Instruction_Scheduler_segmentation_fault

define amdgpu_kernel void @k(i64 %a, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = trunc i32 %b to i1
  br i1 %v0, label %bb2, label %bb1
bb1:
  %v2 = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  br label %bb2
bb2:
  %v4 = phi i64 [ %a, %entry ], [ %v2, %bb1 ]
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
