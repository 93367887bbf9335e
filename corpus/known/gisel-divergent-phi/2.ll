; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 73c4b47031
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:icmp op:phi pass:amdgpu-annotate-uniform right:-O0 right:SelectionDAG type:0 type:1 type:16 type:32 use:icmp>br
; launch-lanes: 1
; launch-seed: 3267587244853126951
; launch-arg: ef00
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i16 %a, i32 %d, i16 %a2, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ult i32 %v0, %d
  br i1 %v1, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v4 = phi i16 [ %a, %entry ], [ %a2, %bb1 ]
  store i16 %v4, ptr addrspace(1) %out, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
