; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1011 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for maxnum on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max3_f32 edit:v_max3_f32 edit:v_max_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maxnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:max3 type:vfloat use:maxnum>maxnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3824131975918399107
; launch-arg: 00000000 0000a0ff
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000 000000bf

define amdgpu_kernel void @k(<2 x float> %arg0, ptr addrspace(1) %out2, <2 x float> %a, <2 x float> %b) {
entry:
  %v0 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %arg0, <2 x float> %b)
  %v1 = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %a, <2 x float> %v0)
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>)
