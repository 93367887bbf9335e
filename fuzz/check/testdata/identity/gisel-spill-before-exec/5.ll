; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3763946603918701286
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000*128
; launch-arg: 00000000*64
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %y, ptr addrspace(1) %x, ptr addrspace(1) %z, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr i64, ptr addrspace(1) %z, i32 %v0
  %v4 = load i64, ptr addrspace(1) %v3, align 8
  %v5 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v6 = load i32, ptr addrspace(1) %v5, align 4
  %v7 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v8 = load i32, ptr addrspace(1) %v7, align 4
  br label %bb1
bb1:
  %v10 = trunc i64 %v4 to i33
  %v11 = icmp eq i32 %v8, %a
  %v12 = icmp ne i32 %v8, %v6
  br i1 %v12, label %bb1, label %bb2
bb2:
  %v14 = zext i1 %v11 to i32
  %v15 = zext i33 %v10 to i64
  store i64 %v15, ptr addrspace(1) %v1, align 8
  store i32 %v14, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
