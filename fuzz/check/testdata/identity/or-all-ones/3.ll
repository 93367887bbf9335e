; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9926427057030635554
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = call i32 @llvm.amdgcn.ballot.i32(i1 false)
  br label %bb1
bb1:
  %v3 = load i32, ptr addrspace(1) %in, align 4
  %v4 = trunc i32 %v3 to i1
  %v5 = icmp ult i32 %v1, 1
  %v6 = or i1 %v4, %v5
  %v7 = sext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 4
  br i1 %v0, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
