; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:loop op:phi op:trunc op:zext pass:required right:-O2 right:SelectionDAG type:0 type:1 type:32 type:float use:phi>zext use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2052428295191517279
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3, float %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = load float, ptr addrspace(1) %x, align 2
  br label %bb1
bb1:
  br i1 false, label %bb2, label %bb3
bb2:
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v7 = phi i1 [ true, %bb2 ], [ false, %bb3 ]
  br i1 true, label %bb6, label %bb5
bb5:
  br i1 %v1, label %bb1, label %bb6
bb6:
  %v10 = phi float [ %a, %bb4 ], [ %v2, %bb5 ]
  %v11 = zext i1 %v7 to i32
  store i32 %v11, ptr addrspace(1) %out2, align 4
  store float %v10, ptr addrspace(1) %out3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
