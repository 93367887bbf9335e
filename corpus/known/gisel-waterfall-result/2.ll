; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-waterfall-result
; title: [AMDGPU][GlobalISel] wrong code for an indirect call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:br op:call op:icmp op:select op:trunc op:zext pass:required right:-O0 right:SelectionDAG right:gfx1200 space:0 stem:and type:0 type:1 type:16 type:32 type:64 type:8 use:call>zext use:icmp>select use:select>call use:trunc>br use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3981138655013608674
; launch-arg: 00000000*2
; launch-arg: 0000
; launch-arg: 87000000
; launch-arg: e0
; launch-arg: 01000000 00000000*3
; launch-arg: 00000000*2
; launch-arg: 0000
; launch-arg: 00000000*2
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i64 %arg0, i16 %arg1, i32 %arg2, i8 %arg3, ptr addrspace(1) %x, i64 %a, i16 %b, i64 %d, ptr addrspace(1) %out2, i64 %c, i32 %a2, i32 %b2) {
entry:
  %v0 = load i8, ptr addrspace(1) %x, align 1
  %v1 = trunc i8 %v0 to i1
  %v2 = icmp eq i16 %arg1, %b
  %v3 = select i1 %v2, ptr @f1, ptr @f3
  %v4 = call signext i8 %v3(i64 %d, i64 %arg0, i64 %c, i64 %a)
  %v5 = trunc i32 %arg2 to i1
  br i1 %v5, label %bb1, label %bb2
bb1:
  %v7 = select i1 %v1, ptr @f4, ptr @f5
  %v8 = call zeroext i8 %v7(i8 %arg3, i32 %a2, i32 %b2)
  br label %bb2
bb2:
  %v10 = zext i8 %v4 to i32
  store i32 %v10, ptr addrspace(1) %out2, align 4
  ret void
}

define internal signext i8 @f1(i64 %arg0, i64 %arg1, i64 %arg2, i64 %arg3) noinline {
entry:
  ret i8 0
}

define internal signext i8 @f3(i64 %arg0, i64 %arg1, i64 %arg2, i64 %arg3) noinline {
entry:
  ret i8 0
}

define zeroext i8 @f4(i8 %arg0, i32 %arg1, i32 %arg2) noinline {
entry:
  ret i8 %arg0
}

define zeroext i8 @f5(i8 %arg0, i32 %arg1, i32 %arg2) noinline {
entry:
  ret i8 0
}

