; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float's negation or magnitude on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_pack_ll_b32_b16 edit:s_and_b32 edit:s_pack_ll_b32_b16 edit:v_and_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:fabs op:shufflevector pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:and stem:pack type:vhalf use:fabs>shufflevector
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3495662034171529721
; launch-arg: 44000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %arg0)
  %v1 = shufflevector <2 x half> %v0, <2 x half> %a, <2 x i32> <i32 1, i32 0>
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
