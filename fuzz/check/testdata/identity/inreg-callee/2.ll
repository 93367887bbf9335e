; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10131314900724688719
; launch-arg: 01000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i32 %d, i32 %a2, i32 %b2) {
entry:
  call fastcc void @f1(i32 inreg %arg0, ptr addrspace(1) %out2)
  call void @f4(i32 %c, i32 %a, i32 %b, i32 %a2, i32 %d, i32 %b2)
  ret void
}

define internal fastcc void @f1(i32 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i32 %arg0, ptr addrspace(1) %arg1, align 1
  ret void
}

define internal void @f4(i32 %arg0, i32 %arg1, i32 %arg2, i32 %arg3, i32 %arg4, i32 %arg5) noinline {
entry:
  %v0 = trunc i32 %arg0 to i1
  br i1 %v0, label %bb1, label %bb2
bb1:
  call void @f4(i32 %arg4, i32 %arg1, i32 %arg2, i32 %arg3, i32 %arg4, i32 %arg5)
  br label %bb2
bb2:
  ret void
}

