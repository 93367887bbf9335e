; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:br op:phi op:switch pass:load-store-vectorizer right:-O0 type:0 type:32 use:and>switch
; launch-lanes: 1
; launch-seed: 17615201879555297322
; launch-arg: ff000000
; launch-arg: f2000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg0, 3
  switch i32 %v1, label %bb4 [
    i32 0, label %bb1
    i32 1, label %bb2
    i32 2, label %bb3
    i32 3, label %bb1
    i32 4, label %bb2
  ]
bb1:
  br label %bb4
bb2:
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v6 = phi i32 [ %b, %entry ], [ %arg1, %bb1 ], [ %a, %bb2 ], [ %v0, %bb3 ]
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
