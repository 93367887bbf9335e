; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: negation-taken-for-quiet
; title: [AMDGPU][GlobalISel] wrong code for minimumnum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_max_f16 code:v_pk_min_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 op:fpext op:fptrunc op:fsub op:minimumnum pass:required right:SelectionDAG right:gfx1200 right:gfx950 stem:pk type:vfloat type:vhalf use:fpext>fsub use:fptrunc>minimumnum use:fsub>fptrunc use:zero>fsub wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5958337953718032678
; launch-arg: 0000017c
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = fpext <2 x half> %arg0 to <2 x float>
  %v1 = fsub <2 x float> <float -0.0, float -0.0>, %v0
  %v2 = fptrunc <2 x float> %v1 to <2 x half>
  %v3 = call <2 x half> @llvm.minimumnum.v2f16(<2 x half> %a, <2 x half> %v2)
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimumnum.v2f16(<2 x half>, <2 x half>)
