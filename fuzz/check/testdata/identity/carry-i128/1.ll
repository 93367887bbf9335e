; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 7236649234769825086
; launch-arg: 00000000*256
; launch-arg: 00000000*4
; launch-arg: 00000000*128
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i64> %a, ptr addrspace(1) %x, i128 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = insertelement <2 x i64> %a, i64 %v2, i32 1
  %v4 = bitcast <2 x i64> %v3 to i128
  %v5 = add i128 %v4, %b
  %v6 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  store i128 %v5, ptr addrspace(1) %v6, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
