; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: fault
; found-with: 16.0.6
; launch-lanes: 1
; launch-seed: 17412642143263921496
; launch-arg: 00000000*256
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = getelementptr [8 x i32], ptr addrspace(1) %in, i32 %v0
  %v3 = trunc i32 %v0 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v6 = load i32, ptr addrspace(1) %v2, align 1
  store i32 %v6, ptr addrspace(1) %v1, align 1
  switch i32 %a, label %bb5 [
    i32 0, label %bb3
    i32 1, label %bb4
    i32 2, label %bb3
  ]
bb3:
  br label %bb5
bb4:
  br label %bb5
bb5:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
