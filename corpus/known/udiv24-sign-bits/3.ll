; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/196418
; signature: backend:amdgcn code:s_and_b64 code:s_cmp_eq_u32 code:s_cselect_b32 code:s_cselect_b64 code:v_add_u32 code:v_and_b32 code:v_cmp_ge_f32 code:v_cndmask_b32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_mul_lo_u32 code:v_rcp_f32 code:v_sub_u32 code:v_trunc_f32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:urem op:zext pass:required right:-O2 right:GlobalISel stem:add stem:and stem:cmp stem:cndmask stem:cselect stem:cvt stem:mad stem:mul stem:rcp stem:sub stem:trunc type:32 use:icmp>zext use:zext>urem
; launch-lanes: 1
; launch-seed: 15113372641095030536
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %a) {
entry:
  %v0 = icmp eq i32 %b, %a
  %v1 = zext i1 %v0 to i32
  %v2 = urem i32 -2, %v1
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

