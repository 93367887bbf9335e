; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 0064c49090
; title: [AMDGPU] loop-invariant-code-motion miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn code:s_mov_b64 edit:s_mov_b64 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ballot op:br op:icmp op:loop op:phi op:trunc pass:loop-invariant-code-motion right:-O0 right:SelectionDAG stem:mov type:0 type:1 type:16 type:32 type:64 use:icmp>br use:phi>icmp use:trunc>br
; launch-lanes: 2
; launch-seed: 15042739786752546679
; launch-arg: f0fcc30c
; launch-arg: c7000000 00000000*31
; launch-arg: 00000000*128
; launch-arg: f0fcc30c

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %w, ptr addrspace(1) %out, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out, i32 %v0
  %v2 = getelementptr i16, ptr addrspace(1) %w, i32 %v0
  %v3 = load i16, ptr addrspace(1) %v2, align 1
  %v4 = trunc i16 %v3 to i1
  br label %bb1
bb1:
  %v6 = phi i32 [ %c, %entry ], [ %v0, %bb2 ]
  %v7 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store i64 %v7, ptr addrspace(1) %v1, align 8
  br i1 %v4, label %bb3, label %bb2
bb2:
  %v10 = icmp eq i32 %v6, %b
  br i1 %v10, label %bb1, label %bb3
bb3:
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
