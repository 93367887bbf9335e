; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 15002577942641377580
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 4f000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = ashr i32 %a, 24
  %v1 = ashr i32 %c, 24
  %v2 = mul i32 %v0, %v1
  %v3 = mul i32 %b, %v2
  %v4 = add i32 %v2, %v3
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

