; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12285642251074371519
; launch-arg: 00000000*4
; launch-arg: 01000000
; launch-arg: 08
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i8 %b, i32 %c) {
entry:
  %v0 = icmp eq i32 %a, %c
  %v1 = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 0)
  %v2 = and i1 %v0, %v1
  br i1 %v2, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i8 %b, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i32(i32)
