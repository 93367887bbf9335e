; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: med3-zero-order
; title: [AMDGPU] wrong code for minnum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f32_f16 code:v_max_f16 code:v_med3_f16 edit:v_max_f16 edit:v_med3_f16 edit:v_pk_max_f16 edit:v_pk_min_f16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:extractelement op:fpext op:maxnum op:minnum pass:amdgpu-isel right:-O0 right:GlobalISel stem:cvt stem:max stem:med3 type:float type:half type:vhalf use:extractelement>fpext use:maxnum>minnum use:minnum>extractelement use:zero>maxnum use:zero>minnum wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7329233830752460014
; launch-arg: 00000000*512
; launch-arg: 003c0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <2 x half> %b) {
entry:
  %v0 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> <half 0.0, half 0.0>, <2 x half> %b)
  %v1 = call <2 x half> @llvm.minnum.v2f16(<2 x half> <half -0.0, half 0xHBBFF>, <2 x half> %v0)
  %v2 = extractelement <2 x half> %v1, i32 0
  %v3 = fpext half %v2 to float
  store float %v3, ptr addrspace(1) %out, align 2
  %v5 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store <2 x half> <half -12.21875, half -0.0>, ptr addrspace(1) %v5, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
