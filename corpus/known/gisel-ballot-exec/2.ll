; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: b6d3698137
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 19.1.7
; upstream: https://github.com/llvm/llvm-project/pull/109986
; launch-lanes: 17
; launch-seed: 5709371356066113312
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = icmp eq i32 %v0, %b
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v4 = call i64 @llvm.amdgcn.ballot.i64(i1 %v2)
  store i64 %v4, ptr addrspace(1) %out2, align 8
  br label %bb2
bb2:
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
