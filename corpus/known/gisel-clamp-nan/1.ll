; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-clamp-nan
; title: [AMDGPU][GlobalISel] wrong code for maxnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maxnum op:minnum op:nnan pass:required right:SelectionDAG stem:max type:half use:minnum>maxnum use:zero>maxnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16963915521995339241
; launch-arg: 00000000*32
; launch-arg: 007e

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = call half @llvm.minnum.f16(half %a, half 1.0)
  %v1 = call nnan half @llvm.maxnum.f16(half %v0, half 0.0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
