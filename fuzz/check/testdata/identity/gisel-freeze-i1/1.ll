; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-freeze-i1
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 13182933338016029071
; launch-arg: 00000000*4
; launch-arg: 3d000000
; launch-arg: 00000000
; launch-arg: 007f0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %c, %a
  %v2 = trunc i32 %b to i1
  %v3 = select i1 %v2, i1 %v1, i1 false
  %v4 = trunc i32 %v0 to i1
  br i1 %v4, label %bb1, label %bb2
bb1:
  %v6 = call i32 @llvm.amdgcn.ballot.i32(i1 %v3)
  store i32 %v6, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
