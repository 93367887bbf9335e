; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 4185714861346096125
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00
; launch-arg: ff
; launch-arg: 81

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2, i8 %b, i8 %c, i8 %d) {
entry:
  %v0 = sext i8 %c to i32
  %v1 = sext i8 %d to i32
  %v2 = mul i32 %v0, %v1
  %v3 = sub i32 %a, %v2
  %v4 = sext i8 %b to i32
  %v5 = mul i32 %v4, %v4
  %v6 = add i32 %v5, %v3
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

