; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10756137809897325994
; launch-arg: 00000000*64
; launch-arg: 0000a0ff
; launch-arg: 00000000
; launch-arg: 0000c000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float %b, float %c)
  %v1 = call float @llvm.minimumnum.f32(float %a, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.minimumnum.f32(float, float)
