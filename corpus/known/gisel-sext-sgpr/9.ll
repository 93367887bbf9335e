; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_co_i32 code:s_ashr_i64 code:s_bfe_i64 code:s_bitset0_b32 code:s_cmp_ge_u32 code:s_cmp_lg_u32 code:s_cselect_b32 code:s_cvt_f32_u32 code:s_cvt_u32_f32 code:s_mul_f32 code:s_mul_i32 code:s_mul_u64 code:s_sub_co_i32 code:v_s_rcp_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:ashr op:trunc op:udiv op:zext pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:add stem:ashr stem:bfe stem:bitset0 stem:cmp stem:cselect stem:cvt stem:mul stem:s stem:sub type:32 type:64 type:odd use:ashr>zext use:trunc>ashr use:udiv>zext use:zext>ashr
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13739306102952815147
; launch-arg: 00000000 ff000000
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: fe000000

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = trunc i64 %arg0 to i63
  %v1 = udiv i32 %a, %b
  %v2 = zext i32 %v1 to i63
  %v3 = ashr i63 %v0, %v2
  %v4 = zext i63 %v3 to i64
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

