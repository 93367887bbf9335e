; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-fsub-zero
; title: [AMDGPU][GlobalISel] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9069017791101988375
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.minimumnum.f32(float %b, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.minimumnum.f32(float, float)
