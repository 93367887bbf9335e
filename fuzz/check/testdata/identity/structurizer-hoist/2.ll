; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: structurizer-hoist
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11090808738602018279
; launch-arg: 00000000
; launch-arg: ff000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 02

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, i32 %arg2, ptr addrspace(1) %out2, i8 %a) {
entry:
  switch i8 %a, label %bb3 [
    i8 0, label %bb1
    i8 1, label %bb2
    i8 2, label %bb1
  ]
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v3 = phi i32 [ %arg0, %entry ], [ %arg1, %bb1 ], [ %arg2, %bb2 ]
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

