; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7086993694836427217
; launch-arg: 00000000*64
; launch-arg: 0000a07f
; launch-arg: 0000d000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float %a, float %c)
  %v1 = call float @llvm.minimumnum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.minimumnum.f32(float, float)
