; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: udiv24-sign-bits
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13876192021121436580
; launch-arg: 00000000*64
; launch-arg: c700

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %b) {
entry:
  %v0 = sext i16 %b to i32
  %v1 = urem i32 -204, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

