; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O1 < %s
; wavefuzz-format: 1
; id: aee797cb36
; title: [AMDGPU] wrong code for min, max or abs over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 6710655329306255654
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i64 @llvm.umax.i64(i64 -1, i64 %a)
  %v1 = call i64 @llvm.umin.i64(i64 %a, i64 -1)
  %v2 = sub i64 %v0, %v1
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
