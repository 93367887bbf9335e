; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:s_not_b32 code:s_or_b32 code:s_sext_i32_i16 code:v_add_u32 code:v_bfe_i32 code:v_cmp_ge_f32 code:v_cvt_f32_i32 code:v_cvt_i32_f32 code:v_mad_f32 code:v_mul_f32 code:v_rcp_iflag_f32 code:v_trunc_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:sdiv pass:required stem:add stem:and stem:ashr stem:bfe stem:cmp stem:cselect stem:cvt stem:mad stem:mul stem:not stem:or stem:rcp stem:sext stem:trunc type:16 use:ashr>sdiv
; launch-lanes: 1
; launch-seed: 16622705301838236893
; launch-arg: 00f8
; launch-arg: 00000000*32

define amdgpu_kernel void @k(i16 %a, ptr addrspace(1) %out) {
entry:
  %v0 = ashr i16 %a, 12
  %v1 = sdiv i16 -2048, %v0
  store i16 %v1, ptr addrspace(1) %out, align 2
  ret void
}

