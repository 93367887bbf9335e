; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 0ce6cb9f10
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot on i1
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:s_and_b32 code:v_cmp_gt_u32_sdwa code:v_cndmask_b32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_ashr_i32 edit:s_bfe_u32 edit:s_cmp_gt_u32 edit:s_cselect_b64 edit:s_lshr_b32 edit:s_mul_i32 edit:v_and_b32 edit:v_cmp_gt_u32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:and op:icmp op:lshr op:mul op:sext op:trunc op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:and stem:cmp stem:cndmask stem:dot4 stem:perm stem:sdwa type:16 type:32 type:8 use:add>add use:add>icmp use:and>trunc use:icmp>zext use:lshr>trunc use:mul>add use:sext>and use:sext>lshr use:trunc>mul use:zext>mul
; launch-lanes: 1
; launch-seed: 5755839441205815589
; launch-arg: 00000071
; launch-arg: 00c8
; launch-arg: ff00
; launch-arg: 00000000*16
; launch-arg: 0068
; launch-arg: 0d

define amdgpu_kernel void @k(i32 %arg0, i16 %arg1, i16 %arg2, ptr addrspace(1) %out2, i16 %a, i8 %b) {
entry:
  %v0 = sext i16 %arg2 to i32
  %v1 = and i32 %v0, 255
  %v2 = trunc i32 %v1 to i16
  %v3 = zext i8 %b to i16
  %v4 = mul i16 %v2, %v3
  %v5 = add i16 %a, %v4
  %v6 = lshr i32 %v0, 24
  %v7 = trunc i32 %v6 to i16
  %v8 = lshr i32 %arg0, 24
  %v9 = trunc i32 %v8 to i16
  %v10 = mul i16 %v7, %v9
  %v11 = add i16 %v5, %v10
  %v12 = icmp ugt i16 %arg1, %v11
  %v13 = zext i1 %v12 to i8
  store i8 %v13, ptr addrspace(1) %out2, align 1
  ret void
}

