; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 < %s
; wavefuzz-format: 2
; id: spill-lanes-in-loop
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_b64 code:s_andn2_b64 code:s_cmp_eq_u32 code:s_cselect_b64 code:s_mov_b64 code:s_or_b64 code:s_xor_b64 code:v_and_b32 code:v_cmp_eq_u32 code:v_cndmask_b32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:icmp op:loop op:phi op:trunc op:zext pass:required right:-O2 right:GlobalISel stem:and stem:andn2 stem:cmp stem:cndmask stem:cselect stem:mov stem:or stem:xor type:0 type:1 type:32 use:add>add use:add>phi use:add>zext use:icmp>add use:icmp>br use:phi>add use:phi>trunc use:phi>zext use:trunc>add use:trunc>br use:trunc>zext
; launch-group-size: 3
; launch-groups: 1
; launch-seed: 5906463057686665625
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %a, i32 %b, i32 %c, i32 %d, i32 %b2, ptr addrspace(1) %out3, ptr addrspace(1) %out4, ptr addrspace(1) %out5, ptr addrspace(1) %out6, i32 %c2, i32 %a2, i32 %d2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out6, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out5, i32 %v0
  %v3 = getelementptr i32, ptr addrspace(1) %out4, i32 %v0
  %v4 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v5 = trunc i32 %b2 to i1
  br label %bb1
bb1:
  %v7 = phi i32 [ %d2, %entry ], [ %a2, %bb2 ]
  %v8 = phi i1 [ false, %entry ], [ %v13, %bb2 ]
  %v9 = trunc i32 %d to i1
  %v10 = add i1 %v8, false
  %v11 = trunc i32 %v0 to i1
  br i1 %v11, label %bb3, label %bb2
bb2:
  %v13 = add i1 %v10, %v11
  %v14 = trunc i32 %v7 to i1
  br i1 %v14, label %bb1, label %bb3
bb3:
  %v16 = phi i1 [ %v10, %bb1 ], [ %v13, %bb2 ]
  br label %bb4
bb4:
  %v18 = trunc i32 %b to i1
  br i1 %v18, label %bb4, label %bb5
bb5:
  %v20 = icmp eq i32 %arg0, %v0
  %v21 = trunc i32 %c to i1
  br i1 %v20, label %bb6, label %bb7
bb6:
  br label %bb7
bb7:
  %v24 = icmp eq i32 %v0, %c2
  %v25 = add i1 %v5, %v24
  %v26 = trunc i32 %a to i1
  br i1 %v26, label %bb6, label %bb8
bb8:
  %v28 = zext i1 %v25 to i32
  %v29 = zext i1 %v9 to i32
  store i32 %v29, ptr addrspace(1) %v4, align 4
  %v31 = zext i1 %v16 to i32
  store i32 %v31, ptr addrspace(1) %v3, align 4
  %v33 = zext i1 %v21 to i32
  store i32 %v33, ptr addrspace(1) %v2, align 4
  store i32 %v28, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
