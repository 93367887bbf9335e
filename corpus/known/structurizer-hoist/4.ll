; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: a4a5b737c1
; title: [AMDGPU] postra-machine-sink miscompiles a switch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:phi op:switch op:trunc pass:postra-machine-sink right:-O0 type:0 type:1 type:32 type:8 use:phi>trunc use:trunc>br
; launch-lanes: 3
; launch-seed: 13872050548456488501
; launch-arg: 01
; launch-arg: 01000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: a5000000 00000000*3

define amdgpu_kernel void @k(i8 %arg0, i32 %arg1, <2 x i64> %a, i32 %b, i32 %c, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %out4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  switch i8 %arg0, label %bb4 [
    i8 0, label %bb1
    i8 1, label %bb2
    i8 2, label %bb3
  ]
bb1:
  store i32 %b, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  store <2 x i64> %a, ptr addrspace(1) %out3, align 16
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v7 = phi i32 [ %c, %entry ], [ %arg1, %bb2 ], [ %v0, %bb3 ]
  %v8 = trunc i32 %v7 to i1
  br i1 %v8, label %bb5, label %bb6
bb5:
  ret void
bb6:
  store i32 %c, ptr addrspace(1) %out4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
