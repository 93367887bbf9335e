; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: dot4-chain
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2169961488442582141
; launch-arg: 00000000*4
; launch-arg: 01000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 03
; launch-arg: fb000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i8 %d, i32 %a2) {
entry:
  %v0 = zext i8 %d to i32
  %v1 = and i32 %a2, 255
  %v2 = mul i32 %v0, %v1
  %v3 = xor i32 %v2, %a
  %v4 = and i32 %b, 255
  %v5 = and i32 %c, 255
  %v6 = mul i32 %v4, %v5
  %v7 = add i32 %v3, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 2
  ret void
}

