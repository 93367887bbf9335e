; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for a fused multiply-add on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8705793679972547199
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub float 0.0, %b
  %v1 = call float @llvm.fma.f32(float %v0, float %a, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)
