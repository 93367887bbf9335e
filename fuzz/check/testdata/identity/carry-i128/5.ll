; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for a subtraction over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 8320573622490983636
; launch-arg: 00000000*64
; launch-arg: 00000000*4 feffffff ffffffff 00000000*250
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i128 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = shl i128 %v2, 64
  %v4 = call { i128, i1 } @llvm.usub.with.overflow.i128(i128 %v3, i128 %a)
  %v5 = extractvalue { i128, i1 } %v4, 1
  %v6 = zext i1 %v5 to i32
  %v7 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v6, ptr addrspace(1) %v7, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i128, i1 } @llvm.usub.with.overflow.i128(i128, i128)
