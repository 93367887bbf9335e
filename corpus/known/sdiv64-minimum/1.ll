; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 73b27011dc
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204469
; signature: backend:amdgcn code:s_abs_i32 code:s_add_i32 code:s_ashr_i32 code:s_cmp_lg_u32 code:s_cselect_b32 code:s_mul_hi_u32 code:s_not_b32 code:s_sub_i32 code:s_xor_b32 edit:s_abs_i32 edit:s_add_i32 edit:s_ashr_i32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:s_mov_b64 edit:s_mul_hi_u32 edit:s_not_b32 edit:s_sub_i32 edit:s_sub_u32 edit:s_subb_u32 edit:s_xor_b32 edit:v_cvt_u32_f32 edit:v_mov_b64 edit:v_mul_f32 edit:v_rcp_f32 edit:v_readfirstlane_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sdiv op:sext pass:amdgpu-codegenprepare right:-O0 stem:abs stem:add stem:ashr stem:cmp stem:cselect stem:mul stem:not stem:sub stem:xor type:64 use:sext>sdiv
; launch-lanes: 1
; launch-seed: 7532947296985080369
; launch-arg: 00000000*4
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sext i32 %a to i64
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

