; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: structurizer-hoist
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4087929479432289639
; launch-arg: 00000000*768
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 02000000 00000000
; launch-arg: 00000000
; launch-arg: 02000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1, i32 %a, i64 %b2, i32 %b, i32 %c) {
entry:
  switch i64 %b2, label %bb4 [
    i64 1, label %bb1
    i64 2, label %bb2
    i64 3, label %bb3
    i64 4, label %bb1
    i64 5, label %bb2
  ]
bb1:
  store i32 %arg1, ptr addrspace(1) %out, align 4
  br label %bb2
bb2:
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v5 = phi i32 [ %b, %entry ], [ %c, %bb2 ], [ %a, %bb3 ]
  store i32 %v5, ptr addrspace(1) %out, align 4
  ret void
}

