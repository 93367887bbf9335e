; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 698d0d8427
; title: [AMDGPU] invalid: Illegal virtual register for instruction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Illegal_virtual_register_for_instruction

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %b, i32 %c, i32 %a2, i32 %b2, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %out4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %b to i1
  %v2 = getelementptr [4 x i32], ptr addrspace(1) %in, i32 %v0
  br label %bb1
bb1:
  %v4 = load i32, ptr addrspace(1) %v2, align 2
  %v5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %c, i32 %v4)
  %v6 = extractvalue { i32, i1 } %v5, 0
  %v7 = extractvalue { i32, i1 } %v5, 1
  %v8 = call i64 @llvm.amdgcn.ballot.i64(i1 %v7)
  %v9 = trunc i64 %v8 to i32
  br label %bb2
bb2:
  br i1 %v1, label %bb2, label %bb3
bb3:
  %v12 = trunc i32 %a2 to i1
  store i32 %b2, ptr addrspace(1) %out4, align 4
  br i1 %v12, label %bb1, label %bb4
bb4:
  store i32 %v6, ptr addrspace(1) %out2, align 4
  store i32 %v9, ptr addrspace(1) %out3, align 2
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
