; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 5143f8950a
; title: [AMDGPU] invalid: Using an undefined physical register
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Using_an_undefined_physical_register

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = load i16, ptr addrspace(1) %in, align 2
  %v1 = insertelement <2 x i16> %a, i16 %v0, i32 0
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 6
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = insertelement <2 x i16> %v1, i16 %v3, i32 1
  store <2 x i16> %v4, ptr addrspace(1) %out2, align 4
  ret void
}

