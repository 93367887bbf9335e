; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 2
; id: true16-bswap
; title: [AMDGPU] wrong code for a byte swap
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9621242598608566409
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = call i64 @llvm.bswap.i64(i64 %v2)
  %v4 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v3, ptr addrspace(1) %v4, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
