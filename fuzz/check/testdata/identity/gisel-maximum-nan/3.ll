; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for maximum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9856177891291904686
; launch-arg: 00000000*4
; launch-arg: 0000ea7f
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %c) {
entry:
  %v0 = call float @llvm.minnum.f32(float 0.0, float %c)
  %v1 = call float @llvm.maximum.f32(float %v0, float %a)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
