; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel -verify-machineinstrs < %s
; wavefuzz-format: 1
; id: 99a11146aa
; title: [AMDGPU][GlobalISel] invalid: illegal copy from vector register to SGPR
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_illegal_copy_from_vector_register_to_SGPR

define amdgpu_kernel void @k(ptr addrspace(1) %x, i32 %c, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c to i1
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  br label %bb1
bb1:
  br i1 %v1, label %bb3, label %bb2
bb2:
  %v6 = zext i32 %v3 to i64
  %v7 = trunc i64 %v6 to i1
  %v8 = zext i1 %v7 to i64
  %v9 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %v8)
  store i64 %v9, ptr addrspace(1) %out2, align 8
  br label %bb1
bb3:
  ret void
}

declare i64 @llvm.amdgcn.readfirstlane.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
