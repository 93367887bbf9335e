; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for a subtraction over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 103283309809183607
; launch-arg: 00000000*4
; launch-arg: 00000000*256

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = trunc i128 %v2 to i96
  %v4 = shl i96 %v3, 64
  %v5 = call { i96, i1 } @llvm.usub.with.overflow.i96(i96 %v4, i96 1)
  %v6 = extractvalue { i96, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i96, i1 } @llvm.usub.with.overflow.i96(i96, i96)
