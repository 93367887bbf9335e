; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-pk-fsub-neg
; title: [AMDGPU][GlobalISel] wrong code for maxnum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_max_f16 code:v_pk_min_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fneg op:maxnum op:shufflevector pass:required right:SelectionDAG stem:pk type:vhalf use:fneg>shufflevector use:maxnum>fneg use:shufflevector>maxnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2515791606264989718
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 49000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, <2 x half> %b) {
entry:
  %v0 = fneg <2 x half> %b
  %v1 = shufflevector <2 x half> %b, <2 x half> %v0, <2 x i32> <i32 2, i32 2>
  %v2 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %a, <2 x half> %v1)
  %v3 = fneg <2 x half> %v2
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
