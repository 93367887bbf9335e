; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: b6d3698137
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 19.1.7
; upstream: https://github.com/llvm/llvm-project/pull/109986
; signature: backend:amdgcn code:v_cmp_eq_u32 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ballot op:br op:icmp op:trunc pass:required right:-O2 right:SelectionDAG stem:cmp type:0 type:1 type:32 type:64 use:icmp>ballot use:trunc>br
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
