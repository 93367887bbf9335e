; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 6669177459877785809
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  br i1 %v1, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v5 = phi i32 [ %b, %entry ], [ %a, %bb1 ]
  store i32 %v5, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
