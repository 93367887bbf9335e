; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O0 < %s
; wavefuzz-format: 2
; id: spill-lanes-in-loop
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_b64 code:s_andn2_b64 code:s_cmp_eq_u32 code:s_cselect_b64 code:s_mov_b64 code:s_or_b64 code:s_xor_b64 code:v_cndmask_b32 fails:-O0 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:loop op:trunc op:zext pass:required right:-O2 stem:and stem:andn2 stem:cmp stem:cndmask stem:cselect stem:mov stem:or stem:xor type:0 type:1 type:32 type:8 use:add>zext use:trunc>add use:trunc>br
; launch-group-size: 15
; launch-groups: 1
; launch-seed: 14946188184710859165
; launch-arg: 00000000*16
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: a1000000 00000000*63
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %a2, i32 %c2, i32 %d2, i32 %a3, ptr addrspace(1) %x, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %b to i1
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = trunc i32 %a3 to i1
  %v5 = trunc i32 %d2 to i1
  %v6 = trunc i32 %c2 to i1
  %v7 = trunc i32 %a2 to i1
  %v8 = trunc i32 %a to i1
  %v9 = getelementptr i8, ptr addrspace(1) %out2, i32 %v0
  %v10 = trunc i32 %v3 to i1
  br label %bb1
bb1:
  br i1 %v10, label %bb3, label %bb2
bb2:
  br i1 %v1, label %bb1, label %bb3
bb3:
  br i1 %v10, label %bb4, label %bb5
bb4:
  br label %bb5
bb5:
  br i1 %v4, label %bb6, label %bb7
bb6:
  br label %bb7
bb7:
  br i1 %v8, label %bb6, label %bb8
bb8:
  %v19 = add i1 %v5, %v6
  br i1 %v7, label %bb4, label %bb9
bb9:
  %v21 = zext i1 %v19 to i8
  store i8 %v21, ptr addrspace(1) %v9, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
