; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: ballot-branch-inactive-lanes
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1854956152596177266
; launch-arg: 01000000
; launch-arg: 00000000*4
; launch-arg: 8b000000 00000000
; launch-arg: 01000000
; launch-arg: 14000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i64 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp eq i32 %arg0, %b
  %v2 = icmp ne i32 %v0, %c
  %v3 = add i1 %v1, %v2
  %v4 = call i64 @llvm.amdgcn.ballot.i64(i1 %v3)
  %v5 = icmp eq i64 %v4, 0
  br i1 %v5, label %bb1, label %bb2
bb1:
  store i64 %a, ptr addrspace(1) %out2, align 8
  br label %bb2
bb2:
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
