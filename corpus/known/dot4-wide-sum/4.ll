; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 9e973e1f96
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216015
; launch-lanes: 1
; launch-seed: 3032427330340742013
; launch-arg: 00000000*64
; launch-arg: 00000000 ff000000
; launch-arg: 00
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %x, i64 %a, i8 %c, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = lshr i32 %v3, 24
  %v5 = zext i32 %v4 to i64
  %v6 = zext i8 %c to i64
  %v7 = mul i64 %v5, %v6
  %v8 = add i64 %a, %v7
  %v9 = and i64 %v8, 255
  %v10 = mul i64 %v9, %v9
  %v11 = add i64 %v8, %v10
  store i64 %v11, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
