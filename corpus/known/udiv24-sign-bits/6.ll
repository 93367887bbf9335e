; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O1 < %s
; wavefuzz-format: 2
; id: udiv24-sign-bits
; title: [AMDGPU] wrong code for division
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:v_add_nc_u32 edit:v_and_b32 edit:v_cmp_ge_f32 edit:v_cndmask_b32 edit:v_cvt_u32_f32 edit:v_fmac_f32 edit:v_lshlrev_b32 edit:v_mul_f32 edit:v_not_b32 edit:v_rcp_f32 edit:v_trunc_f32 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:select op:trunc op:urem pass:amdgpu-codegenprepare right:-O0 right:-O2 type:32 type:64 use:select>urem use:trunc>urem
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16687180884298520792
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = trunc i64 -1 to i32
  %v1 = select i1 false, i32 0, i32 2
  %v2 = urem i32 %v0, %v1
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

