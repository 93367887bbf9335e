; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 14885633073684114996
; launch-arg: 00000000*64
; launch-arg: 01
; launch-arg: ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = zext i8 %b to i32
  %v1 = zext i8 %a to i32
  %v2 = mul i32 %v0, %v1
  %v3 = add i32 0, %v2
  %v4 = mul i32 %v2, %v2
  %v5 = add i32 %v4, %v3
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

