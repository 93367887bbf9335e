; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: b6d3698137
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203180
; signature: backend:amdgcn code:s_and_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:and op:ballot op:br op:trunc pass:required right:SelectionDAG stem:and type:0 type:1 type:32 use:ballot>and use:trunc>ballot use:trunc>br
; launch-lanes: 1
; launch-seed: 5361018472840327462
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  br i1 %v1, label %bb2, label %bb1
bb1:
  store i32 %b, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  %v5 = trunc i32 %v0 to i1
  %v6 = call i32 @llvm.amdgcn.ballot.i32(i1 %v5)
  %v7 = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %v8 = and i32 %v6, %v7
  store i32 %v8, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
