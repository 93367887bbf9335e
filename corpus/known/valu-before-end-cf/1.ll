; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 2
; id: valu-before-end-cf
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:icmp op:loop op:select op:trunc op:zext pass:required right:-O2 right:GlobalISel type:0 type:1 type:32 use:add>select use:icmp>select use:icmp>zext use:trunc>br use:zext>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15321939320094510380
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 11000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %arg0, i32 %a, i32 %b, i32 %a2, i32 %b2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %b to i1
  %v2 = trunc i32 %v0 to i1
  br label %bb1
bb1:
  br i1 %v2, label %bb3, label %bb2
bb2:
  br i1 %v1, label %bb3, label %bb1
bb3:
  %v6 = icmp eq i32 %arg0, %a
  %v7 = zext i1 %v6 to i32
  %v8 = add i32 %v7, %a2
  %v9 = select i1 %v6, i32 %v8, i32 %b2
  store i32 %v9, ptr addrspace(1) %out3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
