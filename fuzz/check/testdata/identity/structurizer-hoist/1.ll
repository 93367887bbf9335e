; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: structurizer-hoist
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18019738759957523087
; launch-arg: 00000000
; launch-arg: b2000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 7c000000

define amdgpu_kernel void @k(i32 %arg0, i32 %c, i32 %d, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = and i32 %c, 7
  switch i32 %v0, label %bb3 [
    i32 0, label %bb1
    i32 1, label %bb2
    i32 2, label %bb1
  ]
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v4 = phi i32 [ %a, %entry ], [ %arg0, %bb1 ], [ %d, %bb2 ]
  store i32 %v4, ptr addrspace(1) %out, align 4
  ret void
}

