; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-freeze-i1
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 3
; launch-groups: 1
; launch-seed: 12595696992026846628
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 09000000
; launch-arg: 01000000 00000000*7
; launch-arg: 09000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, ptr addrspace(1) %x, i32 %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %x, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = trunc i8 %v2 to i1
  %v4 = icmp eq i32 %b, %d
  %v5 = trunc i32 %a to i1
  br i1 %v3, label %bb2, label %bb1
bb1:
  %v7 = select i1 %v5, i1 false, i1 %v4
  %v8 = call i32 @llvm.amdgcn.ballot.i32(i1 %v7)
  store i32 %v8, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
