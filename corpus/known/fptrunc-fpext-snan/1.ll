; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fptrunc-fpext-snan
; title: [AMDGPU] wrong code for minimumnum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:v_pk_max_f16 code:v_pk_min_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:extractelement op:fpext op:fptrunc op:insertelement op:minimumnum pass:required right:gfx1200 stem:and stem:pk type:float type:vfloat type:vhalf use:extractelement>fptrunc use:fpext>extractelement use:fptrunc>insertelement use:insertelement>insertelement use:insertelement>minimumnum use:zero>insertelement wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13632988852648777857
; launch-arg: 00000000*4
; launch-arg: 017c0000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %b, <2 x half> %a, <2 x half> %c) {
entry:
  %v0 = fpext <2 x half> %b to <2 x float>
  %v1 = extractelement <2 x float> %v0, i32 0
  %v2 = fptrunc float %v1 to half
  %v3 = insertelement <2 x half> %c, half %v2, i32 0
  %v4 = insertelement <2 x half> %v3, half 0.0, i32 1
  %v5 = call <2 x half> @llvm.minimumnum.v2f16(<2 x half> %a, <2 x half> %v4)
  store <2 x half> %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimumnum.v2f16(<2 x half>, <2 x half>)
