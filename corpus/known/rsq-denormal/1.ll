; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: rsq-denormal
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mul_f32 code:v_rsq_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:arcp op:fdiv op:sqrt pass:required right:GlobalISel stem:mul stem:rsq type:float use:sqrt>fdiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1882416734089322411
; launch-arg: 01000000 00000000*63
; launch-arg: 0000003f

define float @k(float %x, float inreg %a) {
entry:
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fdiv arcp float %a, %v0
  ret float %v1
}

declare float @llvm.sqrt.f32(float)
