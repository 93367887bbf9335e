; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: copysign-v2f64
; title: [AMDGPU] wrong code for copysign on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_pack_ll_b32_b16 code:v_bfi_b32 edit:s_add_i32 edit:s_and_b32 edit:s_cmp_eq_u32 edit:s_cmp_gt_i32 edit:s_cmp_lg_u32 edit:s_cmp_lt_i32 edit:s_cselect_b32 edit:s_cselect_b64 edit:s_lshl_b32 edit:s_lshr_b32 edit:s_lshr_b64 edit:s_max_i32 edit:s_min_i32 edit:s_or_b32 edit:s_sub_i32 edit:v_cndmask_b32 edit:v_readfirstlane_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:copysign op:fptrunc pass:amdgpu-isel right:-O0 right:GlobalISel stem:bfi stem:pack type:vdouble type:vhalf use:fptrunc>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1494200118433231538
; launch-arg: 00000000*64
; launch-arg: 00000000 000000fe 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x double> %a, <2 x half> %b) {
entry:
  %v0 = fptrunc <2 x double> %a to <2 x half>
  %v1 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %b, <2 x half> %v0)
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
