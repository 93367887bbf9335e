; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: udiv64-sign-bits
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:s_add_i32 edit:s_add_u32 edit:s_addc_u32 edit:s_ashr_i64 edit:s_cmp_eq_u32 edit:s_cmp_gt_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:s_lshl_b64 edit:s_lshr_b64 edit:s_mov_b64 edit:s_mul_hi_u32 edit:s_mul_i32 edit:s_or_b64 edit:s_sub_i32 edit:s_subb_u32 edit:v_add_co_u32 edit:v_alignbit_b32 edit:v_cmp_gt_u32 edit:v_cmp_ne_u32 edit:v_cndmask_b32 edit:v_cvt_u32_f32 edit:v_fmac_f32 edit:v_mul_f32 edit:v_readfirstlane_b32 edit:v_sub_co_u32 edit:v_trunc_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:sdiv op:udiv pass:amdgpu-codegenprepare right:-O0 type:64 use:sdiv>udiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7586547282246731261
; launch-arg: 00000000*128
; launch-arg: 00000000 000000e7

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = sdiv i64 %a, 2147483648
  %v1 = udiv i64 %v0, 3
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

