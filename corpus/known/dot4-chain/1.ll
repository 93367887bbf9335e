; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 6309985431139243487
; launch-arg: 01
; launch-arg: 00000000*4
; launch-arg: 80
; launch-arg: 80

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = mul i8 %arg0, %a
  %v1 = or i8 %v0, %b
  %v2 = add i8 %v0, %v1
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

