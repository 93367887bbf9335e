; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10491759153641351364
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0000c0ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.maximumnum.f32(float -1.0, float %a)
  %v1 = call float @llvm.minimumnum.f32(float %v0, float %b)
  %v2 = call float @llvm.minimumnum.f32(float -1.0, float %a)
  %v3 = call float @llvm.maximumnum.f32(float %v1, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
