; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16472079422028814001
; launch-arg: 00000000*256
; launch-arg: 00000000*256

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = trunc i128 %v2 to i96
  %v4 = or i96 %v3, 18446744073709551615
  %v5 = add i96 %v4, 1
  %v6 = zext i96 %v5 to i128
  %v7 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  store i128 %v6, ptr addrspace(1) %v7, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
