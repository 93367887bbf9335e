; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 9e973e1f96
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216015
; signature: backend:amdgcn code:v_ashrrev_i32 code:v_dot4c_i32_i8 code:v_perm_b32 edit:s_add_u32 edit:s_addc_u32 edit:s_ashr_i32 edit:s_bfe_i64 edit:s_lshl_b64 edit:s_mul_hi_i32 edit:s_mul_i32 edit:s_or_b64 edit:v_ashrrev_i32 edit:v_dot4c_i32_i8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:ashr op:mul op:sext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:ashrrev stem:dot4c stem:perm type:32 type:64 use:add>add use:ashr>sext use:mul>add use:sext>mul
; launch-lanes: 1
; launch-seed: 609699104650726473
; launch-arg: 00
; launch-arg: 00000000*128
; launch-arg: 00000000 62000000
; launch-arg: 00
; launch-arg: 00000000

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, i64 %a, i8 %b, i32 %d) {
entry:
  %v0 = ashr i32 %d, 24
  %v1 = sext i32 %v0 to i64
  %v2 = sext i8 %arg0 to i64
  %v3 = mul i64 %v1, %v2
  %v4 = add i64 %a, %v3
  %v5 = sext i8 %b to i64
  %v6 = mul i64 %v5, %v5
  %v7 = add i64 %v4, %v6
  store i64 %v7, ptr addrspace(1) %out2, align 8
  ret void
}

