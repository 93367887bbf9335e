; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for vector.reduce.fmaximum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_not1_b32 code:s_lshl_b32 code:s_or_b32 code:v_cmp_o_f16 code:v_cndmask_b16 code:v_max_f16 edit:s_and_b32 edit:s_and_not1_b32 edit:s_lshl_b32 edit:s_or_b32 edit:v_and_b32 edit:v_and_or_b32 edit:v_lshlrev_b32 edit:v_mov_b16 edit:v_not_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:insertelement op:vector.reduce.fmaximum pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:cmp stem:cndmask stem:lshl stem:max stem:or type:half type:vhalf use:insertelement>vector.reduce.fmaximum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4074013043521870078
; launch-arg: 0000007f
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2, half %a, i32 %b) {
entry:
  %v0 = insertelement <2 x half> %arg0, half %a, i32 %b
  %v1 = call half @llvm.vector.reduce.fmaximum.v2f16(<2 x half> %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.vector.reduce.fmaximum.v2f16(<2 x half>)
