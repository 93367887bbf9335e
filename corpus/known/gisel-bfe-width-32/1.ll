; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/215457
; signature: backend:amdgcn code:s_add_i32 code:s_ashr_i32 code:s_sub_i32 code:s_xor_b32 code:v_add_u32 code:v_bfe_u32 code:v_cmp_le_u32 code:v_cndmask_b32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_lshrrev_b64 code:v_mad_u64_u32 code:v_mul_f32 code:v_mul_lo_u32 code:v_rcp_f32 code:v_sub_u32 code:v_subrev_u32 code:v_xad_u32 edit:s_mov_b64 edit:v_bfe_u32 edit:v_lshrrev_b64 edit:v_mad_u64_u32 edit:v_mov_b64 edit:v_mul_hi_u32 edit:v_rcp_f32 edit:v_rcp_iflag_f32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:srem pass:amdgpu-codegenprepare right:-O0 right:SelectionDAG right:gfx1200 stem:add stem:ashr stem:bfe stem:cmp stem:cndmask stem:cvt stem:lshrrev stem:mad stem:mul stem:rcp stem:sub stem:subrev stem:xad stem:xor type:32
; launch-lanes: 1
; launch-seed: 7997819227218618566
; launch-arg: 00000000*4
; launch-arg: f8ffffff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = srem i32 -256, %a
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

