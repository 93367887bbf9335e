; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 13006065777456747903
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i24
  %v2 = srem i24 %v1, 2
  %v3 = zext i24 %v2 to i32
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v3, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
