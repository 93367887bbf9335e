; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: e944cb63b2
; title: [AMDGPU][GlobalISel] invalid: Generic instruction is missing a virtual register type
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Generic_instruction_is_missing_a_virtual_register_type

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b) {
entry:
  %v0 = zext i64 %b to i128
  %v1 = mul i128 %v0, 14120063442712853552
  store i128 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

