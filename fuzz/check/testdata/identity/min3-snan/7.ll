; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1101 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for maxnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 210885902748413556
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 010080ff
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = call float @llvm.maxnum.f32(float %b, float %c)
  %v1 = call float @llvm.maxnum.f32(float %a, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
