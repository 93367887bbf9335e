; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for minimumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_med3_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maximumnum op:minimumnum pass:required right:GlobalISel stem:max stem:med3 type:float use:maximumnum>minimumnum use:minimumnum>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2705162038390655452
; launch-arg: 00000000*64
; launch-arg: 000000ff
; launch-arg: 0000d97f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float %b, float -2147483904.0)
  %v1 = call float @llvm.maximumnum.f32(float %a, float %v0)
  %v2 = call float @llvm.maximumnum.f32(float -2147483904.0, float %b)
  %v3 = call float @llvm.minimumnum.f32(float %v1, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
