; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fptoui-poison-element
; title: [AMDGPU] wrong code for fptoui on <2 x half>
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_lshr_b32 code:v_cvt_i16_f16 code:v_cvt_i16_f16_sdwa code:v_or_b32 edit:v_lshlrev_b16 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:fptoui pass:amdgpu-isel right:-O0 right:GlobalISel stem:cvt stem:lshr stem:or stem:sdwa type:vhalf
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16872528705088845526
; launch-arg: 00000000*4
; launch-arg: 00cb0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = fptoui <2 x half> %a to <2 x i8>
  store <2 x i8> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

