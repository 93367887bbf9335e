; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: sqrt-guard-nan
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11907745693556321166
; launch-arg: 000000be
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fcmp olt float %arg0, 0.0
  %v1 = call float @llvm.sqrt.f32(float %arg0)
  %v2 = select i1 %v0, float 0x7FF8000000000000, float %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)
