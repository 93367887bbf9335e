; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/209711
; signature: backend:amdgcn code:s_lshr_b32 code:v_addc_co_u32 code:v_and_b32 code:v_cmp_ge_f32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_mul_lo_u32 code:v_sub_u32 code:v_trunc_f32 edit:s_lshr_b32 edit:s_lshr_b64 edit:v_add_u32 edit:v_addc_co_u32 edit:v_cndmask_b32 edit:v_rcp_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:lshr op:urem pass:amdgpu-isel right:-O0 stem:addc stem:and stem:cmp stem:cvt stem:lshr stem:mad stem:mul stem:sub stem:trunc type:64 use:lshr>urem
; launch-lanes: 1
; launch-seed: 3589065203264589062
; launch-arg: 00000000 00fffffb
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = lshr i64 %arg0, 40
  %v1 = urem i64 %v0, 7
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

