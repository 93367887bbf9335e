; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9396916381482990973
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00008000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b, float %c) {
entry:
  %v0 = fsub float 0.0, %b
  %v1 = fdiv float %c, %v0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

