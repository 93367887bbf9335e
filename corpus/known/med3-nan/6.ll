; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f32_f64 code:v_max_f32 code:v_med3_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fptrunc op:maximumnum op:minimumnum pass:required right:GlobalISel stem:cvt stem:max stem:med3 type:double type:float use:fptrunc>maximumnum use:fptrunc>minimumnum use:maximumnum>minimumnum use:minimumnum>maximumnum use:zero>minimumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17604053435821910911
; launch-arg: 00000000*4
; launch-arg: 5c000000
; launch-arg: 00000000 0000feff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, double %b) {
entry:
  %v0 = fptrunc double %b to float
  %v1 = call float @llvm.maximumnum.f32(float %a, float %v0)
  %v2 = call float @llvm.minimumnum.f32(float 0.0, float %v1)
  %v3 = call float @llvm.minimumnum.f32(float %v0, float %a)
  %v4 = call float @llvm.maximumnum.f32(float %v2, float %v3)
  store float %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
