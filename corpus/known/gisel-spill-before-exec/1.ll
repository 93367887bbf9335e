; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 1b383d0510
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:icmp op:loop op:trunc pass:required right:-O2 right:SelectionDAG type:0 type:1 type:32 use:icmp>br use:trunc>br
; launch-lanes: 1
; launch-seed: 17120264320502409166
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %y, i32 %c, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c to i1
  %v2 = load i32, ptr addrspace(1) %y, align 1
  br label %bb1
bb1:
  %v4 = trunc i32 %v2 to i16
  %v5 = icmp uge i32 %v0, %b
  br i1 %v5, label %bb2, label %bb1
bb2:
  br i1 %v1, label %bb3, label %bb4
bb3:
  br i1 %v5, label %bb4, label %bb5
bb4:
  br i1 false, label %bb5, label %bb5
bb5:
  store i16 %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
