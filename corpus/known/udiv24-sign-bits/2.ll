; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/196418
; signature: backend:amdgcn code:s_and_b64 code:s_ashr_i32 code:s_cselect_b32 code:v_add_u32 code:v_and_b32 code:v_cmp_ge_f32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_mul_lo_u32 code:v_not_b32 code:v_rcp_f32 code:v_trunc_f32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:urem pass:required right:-O2 right:GlobalISel stem:add stem:and stem:ashr stem:cmp stem:cselect stem:cvt stem:mad stem:mul stem:not stem:rcp stem:trunc type:32 use:ashr>urem
; launch-lanes: 1
; launch-seed: 4993340228752399564
; launch-arg: 00000000*64
; launch-arg: 00000002

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = ashr i32 %a, 8
  %v1 = urem i32 -1, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

