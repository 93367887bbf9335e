; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 14788521564330338124
; launch-arg: 9600
; launch-arg: 01
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i16 %b, i8 %c, ptr addrspace(1) %out, i32 %a) {
entry:
  switch i8 %c, label %bb3 [
    i8 0, label %bb1
    i8 1, label %bb2
    i8 2, label %bb1
  ]
bb1:
  br label %bb2
bb2:
  %v2 = zext i16 %b to i32
  br label %bb3
bb3:
  %v4 = phi i32 [ %a, %entry ], [ %v2, %bb2 ]
  store i32 %v4, ptr addrspace(1) %out, align 4
  ret void
}

