; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for fpext on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18183331790051309859
; launch-arg: 000000fe
; launch-arg: 00000000*128

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fneg <2 x half> %arg0
  %v1 = fpext <2 x half> %v0 to <2 x float>
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

