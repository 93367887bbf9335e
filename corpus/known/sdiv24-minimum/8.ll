; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1151 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_add_u32 code:v_ashrrev_i16 code:v_ashrrev_i32 code:v_bfe_i32 code:v_cmp_ge_f32 code:v_cmp_ne_u16_sdwa code:v_cndmask_b32 code:v_cvt_f32_i32_sdwa code:v_cvt_i32_f32 code:v_mad_f32 code:v_mul_f32 code:v_not_b32_sdwa code:v_or_b32 code:v_rcp_iflag_f32 code:v_trunc_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ashr op:icmp op:sdiv op:select pass:required stem:add stem:ashrrev stem:bfe stem:cmp stem:cndmask stem:cvt stem:mad stem:mul stem:not stem:or stem:rcp stem:sdwa stem:trunc type:8 use:ashr>icmp use:ashr>select use:icmp>select use:select>sdiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8981661409845367404
; launch-arg: 00000000*16
; launch-arg: f0000000 00000000*15
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, i8 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %y, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = ashr i8 %v2, 4
  %v4 = icmp eq i8 %v3, %a
  %v5 = select i1 %v4, i8 1, i8 %v3
  %v6 = sdiv i8 -8, %v5
  %v7 = getelementptr i8, ptr addrspace(1) %out2, i32 %v0
  store i8 %v6, ptr addrspace(1) %v7, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
