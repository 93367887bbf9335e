; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:s_not_b32 code:s_or_b32 code:v_add_u32 code:v_bfe_i32 code:v_cmp_ge_f32 code:v_cvt_f32_i32 code:v_cvt_i32_f32 code:v_mad_f32 code:v_trunc_f32 edit:s_add_co_i32 edit:s_add_f32 edit:s_and_b32 edit:s_ashr_i32 edit:s_bfe_i32 edit:s_cmp_ge_f32 edit:s_cselect_b32 edit:s_cvt_f32_i32 edit:s_cvt_i32_f32 edit:s_mov_b64 edit:s_mul_f32 edit:s_not_b32 edit:s_or_b32 edit:s_sub_nc_u64 edit:s_trunc_f32 edit:v_s_rcp_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:sdiv pass:amdgpu-codegenprepare right:-O0 stem:add stem:and stem:ashr stem:bfe stem:cmp stem:cselect stem:cvt stem:mad stem:not stem:or stem:trunc type:64 use:ashr>sdiv
; launch-lanes: 1
; launch-seed: 16820934667350746104
; launch-arg: 00000000*256
; launch-arg: 00000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a) {
entry:
  %v0 = ashr i64 %a, 40
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out, align 8
  ret void
}

