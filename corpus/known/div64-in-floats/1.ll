; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 73b27011dc
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 16.0.6
; upstream: https://github.com/llvm/llvm-project/pull/80622
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:s_or_b32 code:v_add_u32 code:v_cmp_ge_f32 code:v_cvt_f32_i32 code:v_cvt_i32_f32 code:v_mad_f32 code:v_mul_f32 code:v_trunc_f32 edit:s_add_i32 edit:s_and_b32 edit:s_ashr_i32 edit:s_cmp_gt_u32 edit:s_cselect_b32 edit:s_mul_hi_u32 edit:s_mul_i32 edit:s_or_b32 edit:s_sub_i32 edit:s_xor_b32 edit:v_add_nc_u32 edit:v_ashrrev_i32 edit:v_cmp_ge_f32 edit:v_cvt_f32_i32 edit:v_cvt_f32_u32 edit:v_cvt_i32_f32 edit:v_cvt_u32_f32 edit:v_fmac_f32 edit:v_rcp_f32 edit:v_rcp_iflag_f32 edit:v_readfirstlane_b32 edit:v_trunc_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:sdiv op:sext pass:amdgpu-codegenprepare right:-O0 stem:add stem:and stem:ashr stem:cmp stem:cselect stem:cvt stem:mad stem:mul stem:or stem:trunc type:64 use:sext>sdiv
; launch-lanes: 1
; launch-seed: 5367312226465585188
; launch-arg: 00000000*4
; launch-arg: 0000001d

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sext i32 %a to i64
  %v1 = sdiv i64 %v0, 43
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

