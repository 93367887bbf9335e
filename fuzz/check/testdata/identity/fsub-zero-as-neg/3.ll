; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14630116879876744780
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = fadd float %v0, %v0
  store float %v1, ptr addrspace(1) %out, align 2
  ret void
}

