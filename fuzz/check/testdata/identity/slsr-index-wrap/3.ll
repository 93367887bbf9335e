; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6451063878381455150
; launch-arg: d9000000 00000000*1023
; launch-arg: 00000000*4
; launch-arg: 7f

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 1024
  %v1 = sext i8 %a to i64
  %v2 = getelementptr i64, ptr addrspace(4) %v0, i64 %v1
  %v3 = load i64, ptr addrspace(4) %v2, align 8
  %v4 = sext i8 %a to i32
  %v5 = add i32 %v4, 1
  %v6 = trunc i32 %v5 to i8
  %v7 = sext i8 %v6 to i64
  %v8 = getelementptr i64, ptr addrspace(4) %v0, i64 %v7
  %v9 = load i64, ptr addrspace(4) %v8, align 8
  %v10 = add i64 %v3, %v9
  store i64 %v10, ptr addrspace(1) %out2, align 8
  ret void
}

