; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: dot4-chain
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5245856714654910006
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00
; launch-arg: 00000000
; launch-arg: 01
; launch-arg: 0003

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2, i8 %b, i32 %d, i8 %a2, i16 %c2) {
entry:
  %v0 = trunc i16 %c2 to i13
  %v1 = zext i13 %v0 to i32
  %v2 = and i32 %d, 255
  %v3 = zext i8 %b to i32
  %v4 = mul i32 %v2, %v3
  %v5 = add i32 %v4, %a
  %v6 = zext i8 %a2 to i32
  %v7 = mul i32 %v1, %v6
  %v8 = add i32 %v5, %v7
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

