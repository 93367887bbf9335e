; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for maximum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_max_f16 code:v_mul_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fmul op:maximum op:nnan pass:required right:SelectionDAG right:gfx1200 stem:lshr stem:max stem:mul type:half use:fmul>maximum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1474854183572914031
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00fe

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = fmul nnan half %a, %arg0
  %v1 = call half @llvm.maximum.f16(half %v0, half %b)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maximum.f16(half, half)
