; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O0 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for division on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_ashr_i32 code:s_lshl_b32 code:s_lshr_b32 code:s_mul_i32 code:s_or_b32 code:s_pack_ll_b32_b16 code:s_sext_i32_i16 code:s_sext_i32_i8 code:s_sub_i32 code:v_mov_b16 edit:s_add_co_i32 edit:s_and_b32 edit:s_ashr_i32 edit:s_lshl_b32 edit:s_lshr_b32 edit:s_mul_i32 edit:s_or_b32 edit:s_pack_ll_b32_b16 edit:s_sext_i32_i16 edit:s_sext_i32_i8 edit:s_sub_co_i32 edit:v_add_nc_u16 edit:v_and_b16 edit:v_ashrrev_i16 edit:v_bfe_i32 edit:v_lshlrev_b16 edit:v_lshrrev_b16 edit:v_lshrrev_b32 edit:v_mov_b16 edit:v_mul_lo_u16 edit:v_or_b16 edit:v_pk_ashrrev_i16 edit:v_pk_mul_lo_u16 edit:v_sub_nc_u16 fails:-O0 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:srem pass:amdgpu-annotate-uniform right:-O2 right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:add stem:and stem:ashr stem:lshl stem:lshr stem:mov stem:mul stem:or stem:pack stem:sext stem:sub type:v8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1055441249964013140
; launch-arg: 007f
; launch-arg: 00000000*32

define amdgpu_kernel void @k(<2 x i8> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = srem <2 x i8> %arg0, <i8 123, i8 123>
  store <2 x i8> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

