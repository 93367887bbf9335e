; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: crash-gisel-ballot-phi
; title: [AMDGPU][GlobalISel] crash in Register Coalescer: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Register_Coalescer_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i32 %a to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  %v5 = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  br label %bb2
bb2:
  %v7 = phi i64 [ %v2, %entry ], [ %v5, %bb1 ]
  store i64 %v7, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
