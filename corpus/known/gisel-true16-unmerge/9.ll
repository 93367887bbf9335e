; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float's negation or magnitude on <3 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:v_mov_b16 edit:global_store_d16_hi_b16 edit:s_and_b32 edit:v_and_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fabs pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:mov type:vhalf
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3514394252342339304
; launch-arg: 26000000 0000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(<3 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call <3 x half> @llvm.fabs.v3f16(<3 x half> %arg0)
  store <3 x half> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare <3 x half> @llvm.fabs.v3f16(<3 x half>)
