; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: frem-by-division
; title: [AMDGPU] wrong code for a float remainder on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_div_fixup_f32 code:v_div_fmas_f32 code:v_div_scale_f32 code:v_fma_f32 code:v_mul_f32 code:v_rcp_f32 code:v_trunc_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:frem pass:required stem:div stem:fma stem:mul stem:rcp stem:trunc type:float wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9170821074584625442
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0000807f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = frem float %a, %b
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

