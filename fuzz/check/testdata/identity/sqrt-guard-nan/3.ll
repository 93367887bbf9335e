; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: sqrt-guard-nan
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2435839904749392426
; launch-arg: 00000000*4
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp ult float %a, 0.0
  %v1 = call float @llvm.sqrt.f32(float %a)
  %v2 = select i1 %v0, float 0x7FF8000000000000, float %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)
