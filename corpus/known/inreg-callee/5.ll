; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:br op:call op:trunc pass:required right:gfx1100 right:gfx1200 right:gfx950 type:0 type:1 type:32 use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5694808651006337241
; launch-arg: 03000000
; launch-arg: a5000000 00000000*15
; launch-arg: 00

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out, i8 %a) {
entry:
  call void @f1(i32 inreg %arg0, ptr addrspace(1) %out, i8 %a)
  ret void
}

define void @f1(i32 inreg %arg0, ptr addrspace(1) %arg1, i8 %arg2) noinline {
entry:
  %v0 = trunc i32 %arg0 to i1
  br i1 %v0, label %bb1, label %bb2
bb1:
  store i8 %arg2, ptr addrspace(1) %arg1, align 1
  br label %bb2
bb2:
  ret void
}

