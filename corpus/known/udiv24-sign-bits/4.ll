; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: udiv24-sign-bits
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_or_b32 code:v_addc_co_u32 code:v_and_b32 code:v_cmp_ge_f32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_trunc_f32 edit:s_add_u32 edit:s_addc_u32 edit:s_cmp_eq_u32 edit:s_cmp_lg_u64 edit:s_cselect_b64 edit:s_lshl_b64 edit:s_lshr_b64 edit:s_mul_hi_u32 edit:s_mul_i32 edit:s_not_b32 edit:s_or_b64 edit:s_sub_i32 edit:s_subb_u32 edit:v_add_co_u32 edit:v_add_u32 edit:v_and_b32 edit:v_cmp_eq_u32 edit:v_cmp_ge_f32 edit:v_cmp_ne_u32 edit:v_cndmask_b32 edit:v_cvt_f32_u32 edit:v_cvt_u32_f32 edit:v_mac_f32 edit:v_mad_f32 edit:v_mul_f32 edit:v_readfirstlane_b32 edit:v_sub_co_u32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:or op:urem pass:amdgpu-codegenprepare right:-O0 stem:addc stem:and stem:cmp stem:cvt stem:mad stem:mul stem:or stem:trunc type:64 use:or>urem
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8159155755247535645
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = or i64 %arg0, -16777216
  %v1 = urem i64 %v0, 4294967295
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

