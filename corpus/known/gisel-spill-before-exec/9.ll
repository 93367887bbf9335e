; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1032 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:atomic.fmin op:atomicrmw op:br op:loop op:phi op:sext op:trunc pass:required right:-O2 right:SelectionDAG space:3 type:0 type:1 type:32 type:8 use:phi>sext use:trunc>br use:trunc>phi
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1082078757555220337
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*48
; launch-arg: 00000000*192
; launch-arg: 00000000*192
; launch-arg: 00000000*192

@lds2 = internal addrspace(3) global [192 x i32] poison, align 16

define amdgpu_kernel void @k(i32 %a, <2 x half> %b, <2 x half> %b2, i32 %c, ptr addrspace(1) %y, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %out4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %y, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = trunc i8 %v2 to i1
  %v4 = trunc i32 %c to i1
  %v5 = trunc i32 %a to i1
  br label %bb1
bb1:
  %v7 = getelementptr [4 x i32], ptr addrspace(3) @lds2, i32 %v0
  store <2 x half> %b, ptr addrspace(3) %v7, align 4
  %v9 = atomicrmw fmin ptr addrspace(3) %v7, <2 x half> %b2 syncscope("agent") monotonic, align 4
  %v10 = load <2 x i16>, ptr addrspace(3) %v7, align 4
  br i1 %v3, label %bb3, label %bb2
bb2:
  br i1 %v4, label %bb1, label %bb3
bb3:
  %v13 = phi i1 [ false, %bb1 ], [ %v5, %bb2 ]
  %v14 = sext i1 %v13 to i32
  store <2 x half> %v9, ptr addrspace(1) %out4, align 4
  store <2 x i16> %v10, ptr addrspace(1) %out2, align 4
  store i32 %v14, ptr addrspace(1) %out3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
