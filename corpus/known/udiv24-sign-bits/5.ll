; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O1 < %s
; wavefuzz-format: 2
; id: udiv24-sign-bits
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:v_add_u32 edit:v_and_b32 edit:v_cmp_ge_f32 edit:v_cndmask_b32 edit:v_cvt_u32_f32 edit:v_mad_f32 edit:v_mul_f32 edit:v_mul_lo_u32 edit:v_rcp_f32 edit:v_sub_u32 edit:v_trunc_f32 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:urem pass:amdgpu-codegenprepare right:-O0 right:-O2 type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3253050933243452851
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = urem i64 4294967289, -7
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

