; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 9686319619694899248
; launch-arg: 00000080
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: f7

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i8 %d) {
entry:
  %v0 = ashr i32 %arg0, 16
  %v1 = ashr i32 %b, 24
  %v2 = ashr i32 %c, 24
  %v3 = mul i32 %v1, %v2
  %v4 = add i32 %v3, %a
  %v5 = sext i8 %d to i32
  %v6 = ashr i32 %v0, 24
  %v7 = mul i32 %v5, %v6
  %v8 = add i32 %v4, %v7
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

