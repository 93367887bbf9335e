; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: minnum-never-nan
; title: [AMDGPU] wrong code for minimumnum on <2 x bfloat>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_and_b64 code:s_bfe_u32 code:s_bitset1_b32 code:s_cmpk_eq_u32 code:s_cselect_b32 code:s_cselect_b64 code:s_lshl_b32 code:s_lshr_b32 code:s_or_b32 code:s_pack_ll_b32_b16 code:v_cmp_eq_f32 code:v_cmp_lt_f32 code:v_cmp_u_f32 code:v_min_f32 code:v_readfirstlane_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:minimumnum op:minnum pass:required right:gfx1200 stem:add stem:and stem:bfe stem:bitset1 stem:cmp stem:cmpk stem:cselect stem:lshl stem:lshr stem:min stem:or stem:pack stem:readfirstlane type:vbfloat use:minnum>minimumnum use:zero>minnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16209485012673937821
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 817f0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x bfloat> %a, <2 x bfloat> %b) {
entry:
  %v0 = call <2 x bfloat> @llvm.minnum.v2bf16(<2 x bfloat> %b, <2 x bfloat> <bfloat 0.0, bfloat 0.0>)
  %v1 = call <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat> %a, <2 x bfloat> %v0)
  store <2 x bfloat> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.minnum.v2bf16(<2 x bfloat>, <2 x bfloat>)
