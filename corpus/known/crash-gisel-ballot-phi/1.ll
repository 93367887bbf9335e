; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: eedd755973
; title: [AMDGPU][GlobalISel] crash in Fast Register Allocator: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Fast_Register_Allocator_segmentation_fault

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  br i1 false, label %bb1, label %bb2
bb1:
  %v1 = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  br label %bb2
bb2:
  %v3 = phi i64 [ %arg0, %entry ], [ %v1, %bb1 ]
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
