; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:s_not_b32 code:s_or_b32 code:s_sext_i32_i8 code:v_add_u32 code:v_bfe_i32 code:v_cmp_ge_f32 code:v_cvt_f32_i32 code:v_cvt_i32_f32 code:v_mad_f32 code:v_trunc_f32 edit:s_and_b64 edit:s_ashr_i32 edit:s_bfe_i64 edit:s_cselect_b32 edit:s_mov_b64 edit:s_not_b32 edit:s_or_b32 edit:s_sext_i32_i8 edit:s_sub_u32 edit:s_subb_u32 edit:v_add_u32 edit:v_ashrrev_i32 edit:v_bfe_i32 edit:v_cmp_ge_f32 edit:v_cvt_f32_i32 edit:v_cvt_i32_f32 edit:v_mad_f32 edit:v_mul_f32 edit:v_rcp_f32 edit:v_trunc_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sdiv op:sext pass:amdgpu-codegenprepare right:-O0 stem:add stem:and stem:ashr stem:bfe stem:cmp stem:cselect stem:cvt stem:mad stem:not stem:or stem:sext stem:trunc type:64 use:sext>sdiv
; launch-lanes: 1
; launch-seed: 11955853411753612802
; launch-arg: 00000000*4
; launch-arg: 80

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = sext i8 %a to i64
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

