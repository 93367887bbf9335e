; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 16.0.6
; upstream: https://github.com/llvm/llvm-project/pull/80622
; signature: backend:amdgcn code:v_addc_co_u32 code:v_cmp_ge_f32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_rcp_iflag_f32 code:v_trunc_f32 edit:s_add_i32 edit:s_cmp_ge_u32 edit:s_cselect_b32 edit:s_mul_hi_u32 edit:s_mul_i32 edit:s_not_b32 edit:s_sub_i32 edit:v_add_nc_u32 edit:v_cmp_ge_f32 edit:v_cndmask_b32 edit:v_fma_f32 edit:v_rcp_f32 edit:v_rcp_iflag_f32 edit:v_readfirstlane_b32 edit:v_trunc_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:udiv op:zext pass:amdgpu-codegenprepare right:-O0 stem:addc stem:cmp stem:cvt stem:mad stem:mul stem:rcp stem:trunc type:64 use:zext>udiv
; launch-lanes: 1
; launch-seed: 10468292234827747847
; launch-arg: 00000000*128
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = zext i32 %b to i64
  %v1 = udiv i64 4294967295, %v0
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

