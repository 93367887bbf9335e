; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: med3-zero-order
; title: [AMDGPU] wrong code for minnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfrev_b32 code:v_max_f32 code:v_med3_f32 edit:v_max_f32 edit:v_med3_f32 edit:v_min_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maxnum op:minnum pass:amdgpu-isel right:-O0 stem:bfrev stem:max stem:med3 type:float use:maxnum>minnum use:zero>maxnum use:zero>minnum wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11046057788309650157
; launch-arg: 00000000*12
; launch-arg: 00000000
; launch-arg: fa000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a, float %b) {
entry:
  %v0 = call float @llvm.minnum.f32(float %a, float -0.0)
  %v1 = call float @llvm.maxnum.f32(float %b, float 0.0)
  %v2 = call float @llvm.minnum.f32(float -0.0, float %v1)
  store float %v0, ptr addrspace(1) %out, align 4
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store float %v2, ptr addrspace(1) %v4, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
