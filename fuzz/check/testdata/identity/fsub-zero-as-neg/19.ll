; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for trunc on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6426804394993215249
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.trunc.f32(float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.trunc.f32(float)
