; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fabs-of-maxnum
; title: [AMDGPU] wrong code for maxnum on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_max_f32 edit:v_and_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:fabs op:maxnum pass:early-cse right:-O0 stem:max type:float use:fabs>maxnum use:maxnum>fabs
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9003918857022419237
; launch-arg: 0000edff
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call float @llvm.fabs.f32(float %arg0)
  %v1 = call float @llvm.maxnum.f32(float -1.0, float %v0)
  %v2 = call float @llvm.fabs.f32(float %v1)
  store float %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.fabs.f32(float)
declare float @llvm.maxnum.f32(float, float)
