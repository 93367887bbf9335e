; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1101 -global-isel -new-reg-bank-select -O2 < %s
; wavefuzz-format: 2
; id: gisel-trunc-i1
; title: [AMDGPU][GlobalISel] wrong code for a select
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 592079377932540254
; launch-arg: 14000000
; launch-arg: 00000000*32
; launch-arg: 3b000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %arg0 to i1
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = select i1 %v0, i32 %a, i32 %v1
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v1
  store i32 %v2, ptr addrspace(1) %v3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
