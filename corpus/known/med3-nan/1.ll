; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for maxnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_addk_i32 code:s_and_b32 code:s_bfe_u32 code:s_cmp_eq_u32 code:s_cmp_gt_i32 code:s_cmp_lg_u32 code:s_cmp_lt_i32 code:s_cmpk_eq_i32 code:s_cselect_b32 code:s_cselect_b64 code:s_lshl_b32 code:s_lshr_b32 code:s_movk_i32 code:s_or_b32 code:s_sub_i32 code:v_cndmask_b32 code:v_max_f16 code:v_med3_f16 code:v_med3_i32 code:v_readfirstlane_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fptrunc op:maxnum op:minnum pass:required right:GlobalISel stem:add stem:addk stem:and stem:bfe stem:cmp stem:cmpk stem:cndmask stem:cselect stem:lshl stem:lshr stem:max stem:med3 stem:movk stem:or stem:readfirstlane stem:sub type:double type:half use:fptrunc>maxnum use:fptrunc>minnum use:maxnum>minnum use:minnum>maxnum use:zero>minnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12493242808899317528
; launch-arg: 003c
; launch-arg: 00000000*32
; launch-arg: 00000000 0000f87f

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fptrunc double %a to half
  %v1 = call half @llvm.maxnum.f16(half %arg0, half %v0)
  %v2 = call half @llvm.minnum.f16(half 0.0, half %v1)
  %v3 = call half @llvm.minnum.f16(half %v0, half %arg0)
  %v4 = call half @llvm.maxnum.f16(half %v2, half %v3)
  store half %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
