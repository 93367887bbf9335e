; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: pow-negative-base
; title: [AMDGPU] wrong code for pow on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9439906080762542511
; launch-arg: 00000000*4
; launch-arg: 000000c7
; launch-arg: 0000007f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.pow.f32(float %a, float %b)
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.pow.f32(float, float)
