; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fract_f32 edit:v_cmp_u_f32 edit:v_cndmask_b32 edit:v_floor_f32 edit:v_fract_f32 edit:v_min_f32 edit:v_sub_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:floor op:fsub op:minnum op:select pass:amdgpu-codegenprepare right:-O0 stem:fract type:float use:fcmp>select use:floor>fsub use:fsub>minnum use:minnum>select use:zero>fcmp wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13843876518663178526
; launch-arg: 00000000*64
; launch-arg: 000080ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp uno float %a, 0.0
  %v1 = call float @llvm.floor.f32(float %a)
  %v2 = fsub float %a, %v1
  %v3 = call float @llvm.minnum.f32(float %v2, float 0x3FEFFFFFE0000000)
  %v4 = select i1 %v0, float %a, float %v3
  store float %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.floor.f32(float)
declare float @llvm.minnum.f32(float, float)
