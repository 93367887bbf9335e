; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14076987724763366959
; launch-arg: 00000000*64
; launch-arg: 00000000 00ff0000 00000000*126

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i64 %v2 to i48
  %v4 = icmp slt i48 %v3, 0
  %v5 = zext i1 %v4 to i32
  %v6 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v5, ptr addrspace(1) %v6, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
