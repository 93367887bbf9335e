; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel -verify-machineinstrs < %s
; wavefuzz-format: 1
; id: 626f76a742
; title: [AMDGPU][GlobalISel] invalid: Copy Instruction is illegal with mismatching types
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Copy_Instruction_is_illegal_with_mismatching_types

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v1 = load i32, ptr addrspace(1) %v0, align 4
  %v2 = zext i32 %v1 to i64
  %v3 = getelementptr i8, ptr addrspace(1) %in, i32 8
  %v4 = load i32, ptr addrspace(1) %v3, align 8
  %v5 = zext i32 %v4 to i64
  %v6 = shl i64 %v5, 32
  %v7 = add i64 %v6, %v2
  store i64 %v7, ptr addrspace(1) %out2, align 8
  ret void
}

