; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-negative-zero
; title: [AMDGPU] wrong code for fptrunc on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13113958828146483425
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 000000be

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fmul float %a, %b
  %v1 = fptrunc float %v0 to half
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

