; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 13526822979299849597
; launch-arg: ff000000
; launch-arg: ff000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: ff000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, i32 %arg2, i32 %c, i32 %d, i32 %a2, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %a) {
entry:
  %v0 = and i32 %arg0, 3
  switch i32 %v0, label %bb4 [
    i32 1, label %bb1
    i32 3, label %bb2
    i32 5, label %bb3
    i32 7, label %bb1
    i32 9, label %bb2
  ]
bb1:
  store i32 %a2, ptr addrspace(1) %out3, align 4
  br label %bb2
bb2:
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v6 = phi i32 [ %arg1, %entry ], [ %arg2, %bb2 ], [ %a, %bb3 ]
  %v7 = trunc i32 %v6 to i1
  br i1 %v7, label %bb5, label %bb6
bb5:
  br label %bb7
bb6:
  br label %bb7
bb7:
  %v11 = phi i32 [ %c, %bb5 ], [ %d, %bb6 ]
  store i32 %v11, ptr addrspace(1) %out2, align 2
  ret void
}

