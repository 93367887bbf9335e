; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15362307661032056624
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(float %arg0, float %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub float 0.0, %arg1
  %v1 = fmul float %arg0, %v0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

