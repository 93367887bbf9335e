; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13803443501903833137
; launch-arg: e9000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i8 %b, i32 %c) {
entry:
  %v0 = ashr i32 %arg0, 8
  %v1 = ashr i32 %c, 24
  %v2 = sext i8 %b to i32
  %v3 = mul i32 %v1, %v2
  %v4 = add i32 %a, %v3
  %v5 = ashr i32 %v0, 24
  %v6 = mul i32 %v5, %v5
  %v7 = add i32 %v6, %v4
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

