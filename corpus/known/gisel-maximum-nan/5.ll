; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for minimum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_min_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:minimum pass:required right:SelectionDAG right:gfx1200 stem:pk type:vhalf wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6422645929828887777
; launch-arg: 00000000*64
; launch-arg: 0000007e

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.minimum.v2f16(<2 x half> <half -65504.0, half 0xH28DE>, <2 x half> %a)
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimum.v2f16(<2 x half>, <2 x half>)
