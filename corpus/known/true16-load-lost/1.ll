; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: afbfc2e632
; title: [AMDGPU] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:SelectionDAG fails:gfx1100 op:br op:insertelement op:phi op:trunc pass:required right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 type:0 type:1 type:32 type:v16 use:trunc>br
; launch-lanes: 1
; launch-seed: 12093927485462108924
; launch-arg: 00000000*4
; launch-arg: 7a000000 00000000*31
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %x, i32 %a, i32 %d, i32 %a2, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load <2 x i16>, ptr addrspace(1) %v2, align 4
  %v4 = load i16, ptr addrspace(1) %in, align 2
  %v5 = insertelement <2 x i16> %v3, i16 %v4, i32 0
  br i1 %v1, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v8 = phi i32 [ %d, %entry ], [ %a2, %bb1 ]
  store <2 x i16> %v5, ptr addrspace(1) %out3, align 4
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
