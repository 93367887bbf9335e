; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-copysign-quiets
; title: [AMDGPU][GlobalISel] wrong code for copysign on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 edit:v_and_b32 edit:v_and_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:copysign op:fabs op:fsub pass:early-cse right:-O0 right:SelectionDAG stem:max type:float use:fabs>copysign use:fabs>fsub use:fsub>copysign use:zero>fsub wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14380028012786217621
; launch-arg: 00000000*4
; launch-arg: 0000a07f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call float @llvm.fabs.f32(float %a)
  %v1 = call float @llvm.fabs.f32(float %a)
  %v2 = fsub float -0.0, %v1
  %v3 = call float @llvm.copysign.f32(float %v0, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
