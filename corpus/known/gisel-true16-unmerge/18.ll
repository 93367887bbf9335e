; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for uitofp on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_lshr_b32 code:s_pack_ll_b32_b16 code:v_cvt_f32_u32 edit:s_add_i32 edit:s_and_b32 edit:s_lshr_b32 edit:s_pack_ll_b32_b16 edit:v_mov_b16 edit:v_pk_add_u16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:add op:uitofp pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:and stem:cvt stem:lshr stem:pack type:v16 type:vfloat use:add>uitofp
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8128666611428581717
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 53000000

define amdgpu_kernel void @k(<2 x i16> %arg0, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = add <2 x i16> %arg0, %a
  %v1 = uitofp <2 x i16> %v0 to <2 x float>
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

