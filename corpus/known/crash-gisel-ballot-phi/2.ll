; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 1ad081474a
; title: [AMDGPU][GlobalISel] crash in SI Shrink Instructions: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_SI_Shrink_Instructions_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %c) {
entry:
  %v0 = trunc i32 %a to i1
  br i1 %v0, label %bb1, label %bb2
bb1:
  %v2 = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v5 = phi i32 [ %v2, %bb1 ], [ %c, %bb2 ]
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
