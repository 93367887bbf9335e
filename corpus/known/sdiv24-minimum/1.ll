; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:s_not_b32 code:s_or_b32 code:s_sext_i32_i8 code:v_add_u32 code:v_bfe_i32 code:v_cmp_ge_f32 code:v_cvt_f32_i32 code:v_cvt_i32_f32 code:v_mad_f32 code:v_mul_f32 code:v_rcp_iflag_f32 code:v_trunc_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:sdiv pass:required stem:add stem:and stem:ashr stem:bfe stem:cmp stem:cselect stem:cvt stem:mad stem:mul stem:not stem:or stem:rcp stem:sext stem:trunc type:8 use:ashr>sdiv
; launch-lanes: 1
; launch-seed: 1711747260453415868
; launch-arg: 00000000*16
; launch-arg: f0

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = ashr i8 %a, 4
  %v1 = sdiv i8 -8, %v0
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

