; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: true16-load-lost
; title: [AMDGPU] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 op:br op:phi op:select op:trunc pass:load-store-vectorizer right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:mov type:0 type:1 type:32 type:8 type:half use:select>phi use:trunc>br use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4655277644539726860
; launch-arg: 00000000*256
; launch-arg: 0000
; launch-arg: 00000000*16
; launch-arg: 0000
; launch-arg: 7f
; launch-arg: 00000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %b, ptr addrspace(1) %y, half %a, i8 %c, i32 %c2, half %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c2 to i1
  %v2 = getelementptr i16, ptr addrspace(1) %y, i32 %v0
  %v3 = load half, ptr addrspace(1) %v2, align 2
  %v4 = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %v0
  %v5 = trunc i8 %c to i1
  br i1 %v5, label %bb1, label %bb2
bb1:
  %v7 = select i1 %v1, half %a, half %b
  br label %bb2
bb2:
  %v9 = phi half [ %d, %entry ], [ %v7, %bb1 ]
  %v10 = getelementptr i8, ptr addrspace(1) %v4, i32 28
  store half %v3, ptr addrspace(1) %v10, align 2
  %v12 = getelementptr i8, ptr addrspace(1) %v4, i32 30
  store half %v9, ptr addrspace(1) %v12, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
