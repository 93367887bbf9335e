; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90c -O2 < %s
; wavefuzz-format: 1
; id: dd31b4d3dd
; title: [AMDGPU] si-peephole-sdwa miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_bitcmp1_b32 code:s_cmp_lg_u32 code:s_cselect_b64 code:s_mov_b64 code:v_add_u16 code:v_cndmask_b32_sdwa code:v_lshrrev_b32 code:v_or_b32_sdwa edit:s_mov_b64 edit:v_cndmask_b32 edit:v_cndmask_b32_sdwa edit:v_lshlrev_b16 edit:v_lshlrev_b32 edit:v_or_b32 edit:v_or_b32_sdwa fails:-O2 fails:SelectionDAG fails:gfx900 op:add op:br op:extractelement op:loop op:phi op:select op:trunc pass:si-peephole-sdwa right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx950 stem:add stem:and stem:bitcmp1 stem:cmp stem:cndmask stem:cselect stem:lshrrev stem:mov stem:or stem:sdwa type:0 type:1 type:32 type:8 type:v8 use:add>phi use:extractelement>add use:phi>add use:phi>extractelement use:phi>trunc use:select>phi use:trunc>br use:trunc>select
; launch-lanes: 1
; launch-seed: 1828990934412624643
; launch-arg: 00000000*4
; launch-arg: 0000ff00
; launch-arg: 00000000
; launch-arg: 00810000 00000000*63
; launch-arg: 00
; launch-arg: ff000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <4 x i8> %a2, i32 %d, ptr addrspace(1) %y, i8 %a, i32 %c2, <4 x i8> %d2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load <4 x i8>, ptr addrspace(1) %v1, align 4
  %v3 = trunc <4 x i8> %a2 to <4 x i1>
  %v4 = select <4 x i1> %v3, <4 x i8> %v2, <4 x i8> <i8 0, i8 0, i8 0, i8 0>
  br label %bb1
bb1:
  %v6 = phi i32 [ %c2, %entry ], [ %d, %bb3 ]
  %v7 = phi i8 [ %a, %entry ], [ %v13, %bb3 ]
  store i8 %v7, ptr addrspace(1) %out, align 1
  br i1 true, label %bb3, label %bb2
bb2:
  br label %bb3
bb3:
  %v11 = phi <4 x i8> [ %v4, %bb1 ], [ %d2, %bb2 ]
  %v12 = extractelement <4 x i8> %v11, i32 1
  %v13 = add i8 %v7, %v12
  %v14 = trunc i32 %v6 to i1
  br i1 %v14, label %bb1, label %bb4
bb4:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
