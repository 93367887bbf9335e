; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: sdiv64-minimum
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_abs_i32 code:s_add_i32 code:s_ashr_i32 code:s_cmp_ge_u32 code:s_cselect_b32 code:s_lshr_b32 code:s_mul_hi_u32 code:s_mul_i32 code:s_not_b32 code:s_sub_i32 code:s_xor_b32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mul_f32 code:v_rcp_iflag_f32 code:v_readfirstlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sdiv op:sext pass:required stem:abs stem:add stem:ashr stem:cmp stem:cselect stem:cvt stem:lshr stem:mul stem:not stem:rcp stem:readfirstlane stem:sub stem:xor type:64 use:sext>sdiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11208236778376621156
; launch-arg: 00000000*128
; launch-arg: ffffffff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sext i32 %a to i64
  %v1 = sdiv i64 -2147483648, %v0
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

