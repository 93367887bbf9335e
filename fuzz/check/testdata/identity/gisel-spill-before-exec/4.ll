; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10270567719483604144
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*16
; launch-arg: 00000000*32
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x i8> %arg0, ptr addrspace(1) %y, i32 %a, i32 %a2, ptr addrspace(1) %z, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %z, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = trunc i8 %v2 to i1
  %v4 = trunc i32 %a2 to i1
  %v5 = trunc i32 %a to i1
  %v6 = load <2 x i8>, ptr addrspace(1) %y, align 2
  br label %bb1
bb1:
  %v8 = add <2 x i8> %v6, %arg0
  br i1 %v3, label %bb3, label %bb2
bb2:
  br i1 %v5, label %bb1, label %bb3
bb3:
  %v11 = phi i1 [ false, %bb1 ], [ %v4, %bb2 ]
  store <2 x i8> %v8, ptr addrspace(1) %out2, align 2
  %v13 = sext i1 %v11 to i32
  store i32 %v13, ptr addrspace(1) %out3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
