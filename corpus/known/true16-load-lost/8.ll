; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1150 -O2 < %s
; wavefuzz-format: 1
; id: ed36b0f373
; title: [AMDGPU] wrong code for a clamp selected as v_med3
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshlrev_b32 edit:s_and_b32 edit:s_cmp_eq_u32 edit:s_cselect_b32 edit:s_max_i32 edit:s_min_i32 edit:s_sext_i32_i16 edit:v_add_co_ci_u32 edit:v_add_co_u32 edit:v_and_b32 edit:v_cmp_eq_u32 edit:v_lshlrev_b32 edit:v_lshlrev_b64 edit:v_med3_i16 edit:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 op:br op:icmp op:select op:smax op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:lshlrev type:0 type:1 type:16 use:icmp>select use:select>trunc use:smax>icmp use:smax>select use:trunc>br
; launch-lanes: 1
; launch-seed: 13295809265646034328
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*16
; launch-arg: 0040
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b, ptr addrspace(1) %x, i16 %c, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out, i32 %v0
  %v4 = call i16 @llvm.smax.i16(i16 %c, i16 0)
  %v5 = icmp sge i16 %v4, 127
  %v6 = select i1 %v5, i16 127, i16 %v4
  %v7 = trunc i16 %v6 to i1
  br i1 %v7, label %bb2, label %bb1
bb1:
  store i32 %b, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  %v11 = getelementptr i8, ptr addrspace(1) %v3, i32 4
  store i16 %v2, ptr addrspace(1) %v11, align 2
  %v13 = getelementptr i8, ptr addrspace(1) %v3, i32 6
  store i16 %v6, ptr addrspace(1) %v13, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.smax.i16(i16, i16)
