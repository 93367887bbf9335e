; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: aeb5fc9b05
; title: [AMDGPU] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; launch-lanes: 1
; launch-seed: 7757522689671718368
; launch-arg: 00000000*128
; launch-arg: 0000b600 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i32 %v2, 16
  %v5 = call i32 @llvm.fshr.i32(i32 %v4, i32 %v4, i32 8)
  %v6 = sext i32 %v5 to i64
  %v7 = and i32 %v5, 255
  %v8 = zext i32 %v7 to i64
  %v9 = mul i64 %v8, 11
  %v10 = add i64 %v9, %v6
  store i64 %v10, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshr.i32(i32, i32, i32)
