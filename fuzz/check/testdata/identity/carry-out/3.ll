; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for saturating arithmetic over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10210036279239301294
; launch-arg: 00000000*128
; launch-arg: 05000000 3c000000
; launch-arg: 000000ff 000000bf

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = mul i64 %a, %b
  %v1 = call i64 @llvm.uadd.sat.i64(i64 %v0, i64 1)
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.uadd.sat.i64(i64, i64)
