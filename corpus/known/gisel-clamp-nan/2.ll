; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1031 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-clamp-nan
; title: [AMDGPU][GlobalISel] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:maximumnum op:minimumnum op:nnan pass:required right:SelectionDAG stem:max type:float use:minimumnum>maximumnum use:zero>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13992025590092278905
; launch-arg: 00000000*4
; launch-arg: 0000c0ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call float @llvm.minimumnum.f32(float %a, float 1.0)
  %v1 = call nnan float @llvm.maximumnum.f32(float %v0, float 0.0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
