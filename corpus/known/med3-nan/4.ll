; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for maxnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_med3_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maxnum op:minnum pass:required right:GlobalISel stem:max stem:med3 type:float use:maxnum>minnum use:minnum>maxnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8839498431908292366
; launch-arg: 00000000*4
; launch-arg: 0000c07f
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b, float %a) {
entry:
  %v0 = call float @llvm.minnum.f32(float 1.0, float %b)
  %v1 = call float @llvm.maxnum.f32(float %b, float 1.0)
  %v2 = call float @llvm.minnum.f32(float %a, float %v1)
  %v3 = call float @llvm.maxnum.f32(float %v0, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
