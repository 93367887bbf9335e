; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: dot4-wide-sum
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13755966666520443150
; launch-arg: 00000000 bf000000
; launch-arg: 00
; launch-arg: 00000000*16
; launch-arg: 00000000*128
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i64 %a, i8 %b, ptr addrspace(1) %y, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = getelementptr i8, ptr addrspace(1) %y, i32 %v0
  %v5 = load i8, ptr addrspace(1) %v4, align 1
  %v6 = zext i8 %v5 to i64
  %v7 = mul i64 %v6, %v6
  %v8 = add i64 %v7, %a
  %v9 = zext i8 %b to i64
  %v10 = lshr i32 %v2, 24
  %v11 = zext i32 %v10 to i64
  %v12 = mul i64 %v9, %v11
  %v13 = add i64 %v12, %v8
  store i64 %v13, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
