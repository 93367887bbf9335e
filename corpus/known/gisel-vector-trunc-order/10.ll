; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for minimum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_lshr_b32 code:s_pack_ll_b32_b16 code:s_xor_b32 code:v_and_b32 code:v_cmp_o_f16 code:v_cndmask_b32 code:v_cndmask_b32_sdwa code:v_lshl_or_b32 code:v_pk_max_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fneg op:minimum op:shufflevector pass:required right:SelectionDAG stem:and stem:cmp stem:cndmask stem:lshl stem:lshr stem:pack stem:pk stem:sdwa stem:xor type:vhalf use:fneg>shufflevector use:minimum>fneg use:shufflevector>minimum wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11762608758888372644
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, <2 x half> %b, <2 x half> %c) {
entry:
  %v0 = fneg <2 x half> %b
  %v1 = shufflevector <2 x half> %v0, <2 x half> %c, <2 x i32> <i32 0, i32 0>
  %v2 = call <2 x half> @llvm.minimum.v2f16(<2 x half> %v1, <2 x half> %a)
  %v3 = fneg <2 x half> %v2
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimum.v2f16(<2 x half>, <2 x half>)
