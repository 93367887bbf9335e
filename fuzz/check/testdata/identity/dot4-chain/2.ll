; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: dot4-chain
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6784218893109821645
; launch-arg: 00000000*64
; launch-arg: 0000003b
; launch-arg: 000000fe
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: fe000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %d, i32 %a2, i32 %a) {
entry:
  %v0 = ashr i32 %b, 24
  %v1 = ashr i32 %c, 24
  %v2 = mul i32 %v0, %v1
  %v3 = or i32 %a, %v2
  %v4 = ashr i32 %d, 24
  %v5 = ashr i32 %a2, 24
  %v6 = mul i32 %v4, %v5
  %v7 = add i32 %v6, %v3
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

