; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16455070742241387847
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: 00000000*256
; launch-arg: 00000000*32
; launch-arg: 00000000*256
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %a, i64 %b, ptr addrspace(1) %w, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %w, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  br label %bb1
bb1:
  %v5 = icmp eq i32 %v0, %a
  %v6 = add i64 %v3, %b
  %v7 = icmp slt i32 %v0, %c
  br i1 %v7, label %bb1, label %bb2
bb2:
  %v9 = zext i1 %v5 to i8
  store i8 %v9, ptr addrspace(1) %v1, align 1
  store i64 %v6, ptr addrspace(1) %out3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
