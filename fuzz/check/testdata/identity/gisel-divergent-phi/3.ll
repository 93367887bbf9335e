; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU] loop-invariant-code-motion miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 16012008012818436181
; launch-arg: 00000000*128
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  br label %bb1
bb1:
  %v3 = phi i32 [ %a, %entry ], [ %v0, %bb1 ]
  %v4 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store i64 %v4, ptr addrspace(1) %v1, align 8
  %v6 = icmp ult i32 %v3, %v0
  br i1 %v6, label %bb1, label %bb2
bb2:
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
