; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-med3-operand
; title: [AMDGPU][GlobalISel] wrong code for minimumnum on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_med3_f32 fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:br op:maximumnum op:minimumnum op:trunc pass:required right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:max stem:med3 type:0 type:1 type:32 type:vfloat use:maximumnum>minimumnum use:trunc>br use:zero>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11635943042418835370
; launch-arg: 00000000*1280
; launch-arg: 00008000 00000000
; launch-arg: 00000000*2
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <2 x float> %arg1, <2 x float> %a, i32 %c) {
entry:
  %v0 = trunc i32 %c to i1
  %v1 = call <2 x float> @llvm.maximumnum.v2f32(<2 x float> %arg1, <2 x float> <float 0.0, float 0.0>)
  %v2 = call <2 x float> @llvm.minimumnum.v2f32(<2 x float> <float 65535.0, float 65535.0>, <2 x float> %v1)
  br i1 %v0, label %bb2, label %bb1
bb1:
  %v4 = call <2 x float> @llvm.minimumnum.v2f32(<2 x float> <float 65535.0, float 65535.0>, <2 x float> %a)
  store <2 x float> %v4, ptr addrspace(1) %out, align 4
  br label %bb2
bb2:
  store <2 x float> %v2, ptr addrspace(1) %out, align 8
  ret void
}

declare <2 x float> @llvm.maximumnum.v2f32(<2 x float>, <2 x float>)
declare <2 x float> @llvm.minimumnum.v2f32(<2 x float>, <2 x float>)
