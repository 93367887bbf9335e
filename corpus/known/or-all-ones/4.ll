; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 < %s
; wavefuzz-format: 1
; id: dbaabc0789
; title: [AMDGPU] si-fold-operands miscompiles a branch
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 12647480850677804726
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %a2) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = icmp sge i32 %a2, -2147483648
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v3 = or i1 %v1, %v0
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
bb2:
  ret void
}

