; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 7a9a37c1a7
; title: [AMDGPU][GlobalISel] invalid: Illegal virtual register for instruction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Illegal_virtual_register_for_instruction

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %b, i32 12, i32 15, i32 15, i1 false)
  %v1 = mul i64 %v0, %a
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)
