; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 8335882795955476650
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %v0 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v6 = phi i1 [ true, %bb1 ], [ %v2, %bb2 ]
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %v1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
