; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_med3_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maximumnum op:minimumnum pass:required right:GlobalISel stem:max stem:med3 type:float use:maximumnum>minimumnum use:minimumnum>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1004756230819166782
; launch-arg: 00000000*4
; launch-arg: 0000a0ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.maximumnum.f32(float 4.0, float %a)
  %v1 = call float @llvm.minimumnum.f32(float %a, float 4.0)
  %v2 = call float @llvm.maximumnum.f32(float %v1, float %b)
  %v3 = call float @llvm.minimumnum.f32(float %v0, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
