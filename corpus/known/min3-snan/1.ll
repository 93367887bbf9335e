; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max3_f32 edit:v_max3_f32 edit:v_max_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maximumnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:max3 type:float use:maximumnum>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14966963234763003235
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 000000ff
; launch-arg: 0000a0ff

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.maximumnum.f32(float %b, float %arg0)
  %v1 = call float @llvm.maximumnum.f32(float %v0, float %a)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
