; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 8d12b46408
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:add op:ballot op:br op:icmp pass:required right:GlobalISel type:0 type:1 type:32 use:add>ballot use:ballot>icmp use:icmp>add use:icmp>br
; launch-lanes: 1
; launch-seed: 2399647303880488925
; launch-arg: 86000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000080
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp sle i32 %v0, %arg1
  %v2 = icmp ne i32 %arg0, %b
  %v3 = add i1 %v1, %v2
  %v4 = call i32 @llvm.amdgcn.ballot.i32(i1 %v3)
  %v5 = icmp eq i32 %v4, 0
  br i1 %v5, label %bb2, label %bb1
bb1:
  store i32 %a, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
