; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-negative-zero
; title: [AMDGPU] wrong code for fptrunc on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7156345797264904721
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b, <2 x float> %a) {
entry:
  %v0 = fmul float %b, %b
  %v1 = insertelement <2 x float> %a, float %v0, i32 0
  %v2 = fneg <2 x float> %v1
  %v3 = fptrunc <2 x float> %v2 to <2 x half>
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

