; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fptoui-poison-element
; title: [AMDGPU] wrong code for fptoui on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_i32_f32 code:v_lshlrev_b32 code:v_or_b32 edit:s_lshl_b32 edit:s_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fptoui pass:amdgpu-isel right:-O0 right:GlobalISel stem:cvt stem:lshlrev stem:or type:vfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15230782365336193722
; launch-arg: 00000000*32
; launch-arg: 000000c3 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a) {
entry:
  %v0 = fptoui <2 x float> %a to <2 x i8>
  store <2 x i8> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

