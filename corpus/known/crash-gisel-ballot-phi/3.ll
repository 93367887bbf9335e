; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 71865cfb9d
; title: [AMDGPU][GlobalISel] invalid: Generic virtual register invalid in a Selected function
; verdict: invalid
; found-with: 19.1.7
; signature: message:amdgcn_invalid_Generic_virtual_register_invalid_in_a_Selected_function

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %b, i32 %c) {
entry:
  %v0 = trunc i32 %c to i1
  br i1 %v0, label %bb1, label %bb2
bb1:
  %v2 = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v5 = phi i64 [ %v2, %bb1 ], [ %b, %bb2 ]
  store i64 %v5, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
