; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fma-multiplied-out
; title: [AMDGPU] wrong code for fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6826589169231181424
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fsub ninf float %a, 1.0
  %v1 = fmul contract float %v0, %arg0
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

