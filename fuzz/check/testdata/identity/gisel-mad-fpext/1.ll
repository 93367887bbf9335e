; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-mad-fpext
; title: [AMDGPU][GlobalISel] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10865759084150218906
; launch-arg: a000
; launch-arg: 00000000*64
; launch-arg: ff7b
; launch-arg: 00000000

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, half %a, float %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul half %arg0, %a
  %v1 = fpext half %v0 to float
  %v2 = fsub float %b, %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

