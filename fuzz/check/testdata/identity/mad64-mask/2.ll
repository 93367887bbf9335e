; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: mad64-mask
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4547635006927653450
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000066 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = and i32 %v2, 16777215
  %v5 = zext i32 %v4 to i64
  %v6 = mul i64 232, %v5
  %v7 = add i64 %a, %v6
  store i64 %v7, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
