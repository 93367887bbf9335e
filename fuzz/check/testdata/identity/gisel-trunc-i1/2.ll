; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -new-reg-bank-select -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-trunc-i1
; title: [AMDGPU][GlobalISel] wrong code for a select on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9881192782622337837
; launch-arg: fe000000
; launch-arg: 00000000*4
; launch-arg: 00000000*64
; launch-arg: d8000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %x, float %a) {
entry:
  %v0 = trunc i32 %arg0 to i1
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v1
  %v3 = load float, ptr addrspace(1) %v2, align 2
  %v4 = select i1 %v0, float %v3, float %a
  store float %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
