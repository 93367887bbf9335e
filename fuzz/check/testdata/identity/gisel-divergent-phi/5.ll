; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 11479888201740353981
; launch-arg: ff000000 00000000*63
; launch-arg: 00000000*64
; launch-arg: ff000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %y, ptr addrspace(1) %out2, i32 %b, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 1
  %v4 = trunc i32 %v3 to i1
  br label %bb1
bb1:
  %v6 = phi i32 [ %a, %entry ], [ %v9, %bb2 ]
  %v7 = call i32 @llvm.amdgcn.wave.reduce.umin.i32(i32 %v0, i32 0)
  br i1 %v4, label %bb3, label %bb2
bb2:
  %v9 = add i32 %v6, %b
  %v10 = trunc i32 %v9 to i1
  br i1 %v10, label %bb1, label %bb3
bb3:
  store i32 %v7, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.umin.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
