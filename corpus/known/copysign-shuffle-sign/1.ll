; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: copysign-shuffle-sign
; title: [AMDGPU] wrong code for copysign on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_lshr_b32 code:v_bfi_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:copysign op:fabs op:fneg op:shufflevector pass:required stem:and stem:bfi stem:lshr type:vhalf use:fabs>fneg use:fneg>shufflevector use:shufflevector>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5148159170040122366
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <2 x half> %a, <2 x half> %b) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %b)
  %v1 = fneg <2 x half> %v0
  %v2 = shufflevector <2 x half> %b, <2 x half> %v1, <2 x i32> <i32 1, i32 3>
  %v3 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %a, <2 x half> %v2)
  store <2 x half> %v3, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
