; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for maximum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maximum op:maxnum pass:required right:SelectionDAG right:gfx1200 stem:max type:float use:maxnum>maximum use:zero>maxnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13897136569224324807
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0000c07f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.maxnum.f32(float 0.0, float %a)
  %v1 = call float @llvm.maximum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximum.f32(float, float)
declare float @llvm.maxnum.f32(float, float)
