; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 73c4b47031
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 2474865649255955958
; launch-arg: 00000040
; launch-arg: 00000000*64
; launch-arg: 80000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp slt i32 %v0, %arg0
  br i1 %v1, label %bb1, label %bb2
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v5 = phi i32 [ %b, %bb1 ], [ %a, %bb2 ]
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
