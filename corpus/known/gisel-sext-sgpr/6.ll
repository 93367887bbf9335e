; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx12-generic -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_f32 code:s_add_nc_u64 code:s_ashr_i32 code:s_bfe_i64 code:s_cvt_f32_u32 code:s_mul_f32 code:s_sub_nc_u64 code:s_xor_b64 code:v_add3_u32 code:v_add_co_ci_u32 code:v_add_co_u32 code:v_add_f32 code:v_add_nc_u32 code:v_and_b32 code:v_cmp_eq_u32 code:v_cmp_le_u32 code:v_cmp_ne_u32 code:v_cndmask_b32 code:v_cvt_u32_f32 code:v_mad_co_u64_u32 code:v_mul_f32 code:v_mul_hi_u32 code:v_mul_lo_u32 code:v_rcp_iflag_f32 code:v_sub_co_ci_u32 code:v_sub_co_u32 code:v_sub_nc_u32 code:v_subrev_co_ci_u32 code:v_trunc_f32 code:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:sdiv op:trunc op:zext pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:add stem:add3 stem:and stem:ashr stem:bfe stem:cmp stem:cndmask stem:cvt stem:mad stem:mul stem:rcp stem:sub stem:subrev stem:trunc stem:xor type:64 type:odd use:sdiv>zext use:trunc>sdiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7552516698840925080
; launch-arg: 00000000*128
; launch-arg: 00000000 80000000
; launch-arg: 02000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = trunc i64 %a to i63
  %v1 = trunc i64 %b to i63
  %v2 = sdiv i63 %v0, %v1
  %v3 = zext i63 %v2 to i64
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

