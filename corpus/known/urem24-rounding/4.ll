; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: urem24-rounding
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_addc_co_u32 code:v_and_b32 code:v_cmp_ge_f32 code:v_cvt_f32_u32 code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_trunc_f32 edit:s_add_co_ci_u32 edit:s_and_b32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_and_b32 edit:v_cndmask_b32 edit:v_s_rcp_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:assume op:icmp op:or op:trunc op:udiv pass:amdgpu-isel right:-O0 stem:addc stem:and stem:cmp stem:cvt stem:mad stem:mul stem:trunc type:1 type:32 type:64 use:and>or use:icmp>assume use:or>trunc use:or>udiv use:trunc>and
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2135793240776406569
; launch-arg: 00000000*64
; launch-arg: feffff00
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i64 %b) {
entry:
  %v0 = icmp ule i32 %a, 16777215
  call void @llvm.assume(i1 %v0)
  %v2 = or i64 %b, -2
  %v3 = trunc i64 %v2 to i32
  %v4 = and i32 %v3, 16777215
  %v5 = or i32 %v4, 1
  %v6 = udiv i32 %a, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare void @llvm.assume(i1)
