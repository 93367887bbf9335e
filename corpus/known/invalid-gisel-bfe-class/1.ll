; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1013 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: ec8a0090d7
; title: [AMDGPU][GlobalISel] invalid: Virtual register does not match instruction constraint
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Virtual_register_does_not_match_instruction_constraint

define amdgpu_kernel void @k(<16 x i8> %arg0, ptr addrspace(1) %out2, i64 %a, <2 x i8> %b) {
entry:
  %v0 = call i8 @llvm.vector.reduce.xor.v16i8(<16 x i8> %arg0)
  %v1 = insertelement <2 x i8> %b, i8 %v0, i64 %a
  store <2 x i8> %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare i8 @llvm.vector.reduce.xor.v16i8(<16 x i8>)
