; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: int-to-bf16-rounding
; title: [AMDGPU] wrong code for uitofp on <2 x bfloat>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_flbit_i32_b32 code:s_lshl_b64 code:s_min_u32 code:s_or_b32 code:s_sub_i32 code:v_add_u32 code:v_and_b32_sdwa code:v_bfe_u32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_cvt_f32_u32 code:v_ldexp_f32 code:v_lshl_or_b32 code:v_lshrrev_b32 code:v_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:uitofp pass:required stem:add stem:and stem:bfe stem:cmp stem:cndmask stem:cvt stem:flbit stem:ldexp stem:lshl stem:lshrrev stem:min stem:or stem:sdwa stem:sub type:v64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5281344042008584061
; launch-arg: 00000000*64
; launch-arg: ffff5f29 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i64> %a) {
entry:
  %v0 = uitofp <2 x i64> %a to <2 x bfloat>
  store <2 x bfloat> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

