; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 14458292086910437156
; launch-arg: 00000000*256
; launch-arg: 00000000*256
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i128 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = or i128 %v2, 18446744073709551615
  %v4 = add i128 %v3, %a
  %v5 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  store i128 %v4, ptr addrspace(1) %v5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
