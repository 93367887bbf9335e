; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O1 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14936675271844745041
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 81000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %a2) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = add i1 false, true
  %v2 = trunc i32 %a2 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  %v4 = or i1 %v1, %v0
  br label %bb2
bb2:
  %v6 = phi i1 [ %v1, %entry ], [ %v4, %bb1 ]
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

