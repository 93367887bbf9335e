; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9591779413347255041
; launch-arg: 00000000*4
; launch-arg: 0000a0ff
; launch-arg: 000000c2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b, float %a) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float -0.0, float %b)
  %v1 = call float @llvm.maximumnum.f32(float %b, float -0.0)
  %v2 = call float @llvm.minimumnum.f32(float %v1, float %a)
  %v3 = call float @llvm.maximumnum.f32(float %v0, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
