; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:phi op:switch pass:load-store-vectorizer right:-O0 type:0 type:32 type:8
; launch-lanes: 1
; launch-seed: 13013003441297972973
; launch-arg: 00000000
; launch-arg: ff000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 02

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a, i8 %b) {
entry:
  switch i8 %b, label %bb3 [
    i8 0, label %bb1
    i8 1, label %bb2
    i8 2, label %bb1
  ]
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v3 = phi i32 [ %arg0, %entry ], [ %arg1, %bb1 ], [ %a, %bb2 ]
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

