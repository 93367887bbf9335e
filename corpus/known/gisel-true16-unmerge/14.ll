; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for is.fpclass on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:v_cmp_class_f16 code:v_cndmask_b32 edit:s_and_b32 edit:v_and_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fabs op:is.fpclass op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:cmp stem:cndmask type:v32 type:vhalf use:fabs>is.fpclass use:is.fpclass>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10636604062655039308
; launch-arg: 000000be
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %arg0)
  %v1 = call <2 x i1> @llvm.is.fpclass.v2f16(<2 x half> %v0, i32 264)
  %v2 = zext <2 x i1> %v1 to <2 x i32>
  store <2 x i32> %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
declare <2 x i1> @llvm.is.fpclass.v2f16(<2 x half>, i32)
