; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 473951740297766098
; launch-arg: 0000
; launch-arg: 00000000*16
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 00000000*32
; launch-arg: 00000000*16

define amdgpu_kernel void @k(half %a, ptr addrspace(1) %y, i32 %c, i32 %b, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = load half, ptr addrspace(1) %x, align 2
  %v2 = getelementptr i8, ptr addrspace(1) %y, i32 %v0
  %v3 = load i8, ptr addrspace(1) %v2, align 1
  %v4 = trunc i8 %v3 to i1
  br label %bb1
bb1:
  %v6 = phi half [ %v1, %entry ], [ %a, %bb1 ]
  %v7 = icmp eq i32 %b, %c
  br i1 %v4, label %bb1, label %bb2
bb2:
  store half %v6, ptr addrspace(1) %out2, align 2
  %v10 = sext i1 %v7 to i8
  store i8 %v10, ptr addrspace(1) %out3, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
