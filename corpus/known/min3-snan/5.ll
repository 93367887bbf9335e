; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for maxnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max3_f32 edit:v_max3_f32 edit:v_max_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maxnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:max3 type:float use:maxnum>maxnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 599622166671780346
; launch-arg: 00000000*64
; launch-arg: 00008000
; launch-arg: 0000a0ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = call float @llvm.maxnum.f32(float %b, float %c)
  %v1 = call float @llvm.maxnum.f32(float %a, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
