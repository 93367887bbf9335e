; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: dot4-wide-sum
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7048462831351854763
; launch-arg: 00000000*128
; launch-arg: 00000000 a7000000
; launch-arg: 00
; launch-arg: 00
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i8 %b, i8 %c, i32 %d) {
entry:
  %v0 = sext i8 %b to i64
  %v1 = ashr i32 %d, 24
  %v2 = sext i32 %v1 to i64
  %v3 = mul i64 %v0, %v2
  %v4 = add i64 %a, %v3
  %v5 = ashr i64 %v4, 56
  %v6 = sext i8 %c to i64
  %v7 = mul i64 %v5, %v6
  %v8 = add i64 %v4, %v7
  store i64 %v8, ptr addrspace(1) %out2, align 8
  ret void
}

