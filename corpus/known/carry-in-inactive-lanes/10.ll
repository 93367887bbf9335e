; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: carry-in-inactive-lanes
; title: [AMDGPU] wrong code for is.fpclass on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_co_ci_u32 code:s_cmp_o_f32 code:s_cselect_b32 code:s_xor_b32 code:v_cmp_class_f32 edit:s_add_co_ci_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1200 op:add op:fcmp op:is.fpclass op:sext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:add stem:cmp stem:cselect stem:xor type:1 type:32 type:float use:add>add use:add>sext use:fcmp>add use:is.fpclass>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9392057289335873085
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = fcmp ord float %a, %c
  %v1 = call i1 @llvm.is.fpclass.f32(float %b, i32 195)
  %v2 = add i1 %v0, %v1
  %v3 = add i1 %v2, true
  %v4 = sext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.is.fpclass.f32(float, i32)
