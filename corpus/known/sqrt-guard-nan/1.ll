; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: sqrt-guard-nan
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 code:v_cmp_class_f32 code:v_cmp_ge_f32 code:v_cmp_gt_f32 code:v_cmp_lt_f32 code:v_cndmask_b32 code:v_fma_f32 code:v_mul_f32 code:v_sqrt_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select op:sqrt pass:required right:GlobalISel stem:add stem:cmp stem:cndmask stem:fma stem:mul stem:sqrt type:float use:fcmp>select use:sqrt>select use:zero>fcmp wrong:other-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17297527493851428612
; launch-arg: 0000d07f 00000000*63

define float @k(float %in) {
entry:
  %v0 = call float @llvm.sqrt.f32(float %in)
  %v1 = fcmp ult float %in, 0.0
  %v2 = select i1 %v1, float 0x7FF8000000000000, float %v0
  ret float %v2
}

declare float @llvm.sqrt.f32(float)
