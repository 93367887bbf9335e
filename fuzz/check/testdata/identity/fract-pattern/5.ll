; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1101 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13333301217653673440
; launch-arg: 00000000*64
; launch-arg: 000080ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp uno float %a, 0.0
  %v1 = call float @llvm.floor.f32(float %a)
  %v2 = fsub float %a, %v1
  %v3 = call float @llvm.minimumnum.f32(float %v2, float 0x3FEFFFFFE0000000)
  %v4 = select i1 %v0, float %a, float %v3
  store float %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.floor.f32(float)
declare float @llvm.minimumnum.f32(float, float)
