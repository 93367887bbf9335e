; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for maximum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_max_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maximum pass:required right:SelectionDAG right:gfx1200 stem:pk type:vhalf wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18346479039328599343
; launch-arg: 00000000*64
; launch-arg: 007e0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.maximum.v2f16(<2 x half> <half 8.6875, half 0.0>, <2 x half> %a)
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.maximum.v2f16(<2 x half>, <2 x half>)
