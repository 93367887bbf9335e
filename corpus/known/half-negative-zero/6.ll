; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for vector.reduce.fmaximum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:v_lshrrev_b32 code:v_pk_maximum3_f16 edit:s_and_b32 edit:s_pack_ll_b32_b16 fails:-O2 fails:SelectionDAG fails:gfx1200 fails:gfx950 op:insertelement op:vector.reduce.fmaximum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx900 stem:and stem:lshrrev stem:pk type:half type:vhalf use:insertelement>vector.reduce.fmaximum use:zero>insertelement wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9150720262947690786
; launch-arg: 00000000*4
; launch-arg: 00c20000 00c200bc

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x half> %a) {
entry:
  %v0 = insertelement <4 x half> %a, half -0.0, i64 1
  %v1 = call half @llvm.vector.reduce.fmaximum.v4f16(<4 x half> %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.vector.reduce.fmaximum.v4f16(<4 x half>)
