; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 < %s
; wavefuzz-format: 1
; id: d54f568d35
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/186348
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:icmp op:loop op:phi op:sext op:trunc op:zext pass:required right:-O2 type:0 type:1 type:32 type:8 use:add>zext use:icmp>br use:phi>add use:phi>br use:phi>icmp use:phi>phi use:phi>sext use:phi>zext use:trunc>add use:trunc>br use:trunc>phi use:zext>icmp
; launch-lanes: 2
; launch-seed: 10237218518162140113
; launch-arg: 00
; launch-arg: fd
; launch-arg: 00000000
; launch-arg: 01000000
; launch-arg: 01000000
; launch-arg: 00000000*64
; launch-arg: 00000000*16
; launch-arg: 00000000*16
; launch-arg: 00000000*16
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i8 %arg0, i8 %arg1, i32 %a, i32 %a2, i32 %b2, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %out4, ptr addrspace(1) %x2, i32 %b, i32 %d2, i32 %c, i32 %c2, i32 %a3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c to i1
  %v2 = trunc i32 %d2 to i1
  %v3 = trunc i32 %b to i1
  %v4 = getelementptr i8, ptr addrspace(1) %x2, i32 %v0
  %v5 = load i8, ptr addrspace(1) %v4, align 1
  %v6 = trunc i8 %v5 to i1
  %v7 = getelementptr i8, ptr addrspace(1) %out4, i32 %v0
  %v8 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v9 = trunc i32 %a to i1
  br label %bb1
bb1:
  %v11 = phi i1 [ %v6, %entry ], [ %v12, %bb2 ]
  %v12 = phi i1 [ %v6, %entry ], [ %v2, %bb2 ]
  %v13 = zext i1 %v11 to i8
  br i1 %v12, label %bb3, label %bb2
bb2:
  br i1 %v3, label %bb1, label %bb3
bb3:
  %v16 = phi i1 [ false, %bb1 ], [ %v2, %bb2 ]
  %v17 = sext i1 %v16 to i8
  %v18 = icmp eq i8 %arg0, %arg1
  br i1 %v18, label %bb4, label %bb5
bb4:
  br label %bb5
bb5:
  %v21 = phi i32 [ %c2, %bb3 ], [ %b2, %bb4 ]
  %v22 = phi i1 [ %v6, %bb3 ], [ %v9, %bb4 ]
  %v23 = add i1 %v22, %v1
  %v24 = icmp eq i32 %v21, %v0
  br i1 %v24, label %bb4, label %bb6
bb6:
  %v26 = zext i1 %v23 to i32
  br label %bb7
bb7:
  %v28 = phi i32 [ %a3, %bb6 ], [ %a2, %bb7 ]
  %v29 = icmp eq i32 %v28, %v26
  br i1 %v29, label %bb7, label %bb8
bb8:
  store i8 %v13, ptr addrspace(1) %v7, align 1
  store i8 %v17, ptr addrspace(1) %out3, align 1
  store i32 %v28, ptr addrspace(1) %v8, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
