; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for minnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:s_movk_i32 code:v_max_f16 code:v_med3_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maxnum op:minnum pass:required right:GlobalISel stem:lshr stem:max stem:med3 stem:movk type:half use:maxnum>minnum use:minnum>maxnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13421567455135656127
; launch-arg: 00000000*4
; launch-arg: 0000
; launch-arg: 00fe

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = call half @llvm.maxnum.f16(half %b, half 39.0)
  %v1 = call half @llvm.minnum.f16(half 39.0, half %b)
  %v2 = call half @llvm.maxnum.f16(half %v1, half %a)
  %v3 = call half @llvm.minnum.f16(half %v0, half %v2)
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
