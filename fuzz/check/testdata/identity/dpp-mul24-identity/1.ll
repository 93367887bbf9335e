; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: dpp-mul24-identity
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5337297798260723127
; launch-arg: 00000000*64
; launch-arg: 0000003a 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %v2, i32 278, i32 2, i32 9, i1 false)
  %v5 = and i32 %v4, 16777215
  %v6 = and i32 %v2, 16777215
  %v7 = mul i32 %v5, %v6
  store i32 %v7, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
