; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 8d12b46408
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 16.0.6
; signature: backend:amdgcn code:s_mov_b64 edit:s_mov_b64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:ballot op:br op:trunc pass:early-cse right:-O0 stem:mov type:0 type:1 type:32 type:64 use:trunc>br
; launch-lanes: 2
; launch-seed: 11938660130637543705
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store i64 %v2, ptr addrspace(1) %out3, align 8
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v5 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store i64 %v5, ptr addrspace(1) %out2, align 8
  br label %bb2
bb2:
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
