; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for minimum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_min_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:minimum op:minnum pass:required right:SelectionDAG right:gfx1200 stem:max stem:min type:float use:minnum>minimum use:zero>minnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4505768293196026397
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0000c6ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %d, float %b2) {
entry:
  %v0 = call float @llvm.minnum.f32(float 0.0, float %d)
  %v1 = call float @llvm.minimum.f32(float %v0, float %b2)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.minimum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
