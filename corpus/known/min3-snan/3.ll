; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_min3_f32 edit:v_max_f32 edit:v_min3_f32 edit:v_min_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:minimumnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:min3 type:float use:minimumnum>minimumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16345944276832781453
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 0000bf7f
; launch-arg: 000000bf

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float %a, float %arg0)
  %v1 = call float @llvm.minimumnum.f32(float %b, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.minimumnum.f32(float, float)
