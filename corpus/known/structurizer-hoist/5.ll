; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 < %s
; wavefuzz-format: 2
; id: structurizer-hoist
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:phi op:switch op:zext pass:required right:-O2 type:0 type:64 use:zext>phi
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9410245158939614847
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 05000000 00000000
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: c4000000 00000000

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i64 %a, i32 %b, i64 %c, i64 %d) {
entry:
  switch i64 %a, label %bb4 [
    i64 1, label %bb1
    i64 2, label %bb2
    i64 3, label %bb3
    i64 4, label %bb1
    i64 5, label %bb2
  ]
bb1:
  br label %bb2
bb2:
  %v2 = zext i32 %b to i64
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v5 = phi i64 [ %d, %entry ], [ %v2, %bb2 ], [ %arg0, %bb3 ]
  store i64 %v5, ptr addrspace(1) %out2, align 8
  switch i64 %c, label %bb8 [
    i64 1, label %bb5
    i64 3, label %bb6
    i64 5, label %bb7
    i64 7, label %bb5
  ]
bb5:
  br label %bb6
bb6:
  br label %bb8
bb7:
  br label %bb8
bb8:
  ret void
}

