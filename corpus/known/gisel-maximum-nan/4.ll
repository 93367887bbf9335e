; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for maximum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_max_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maximum op:maxnum pass:required right:SelectionDAG right:gfx1200 stem:lshr stem:max type:half use:maxnum>maximum use:zero>maxnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 755251616989530232
; launch-arg: 00000000*32
; launch-arg: 007e
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %c) {
entry:
  %v0 = call half @llvm.maxnum.f16(half 0.0, half %c)
  %v1 = call half @llvm.maximum.f16(half %v0, half %a)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maximum.f16(half, half)
declare half @llvm.maxnum.f16(half, half)
