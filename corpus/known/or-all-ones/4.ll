; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 < %s
; wavefuzz-format: 1
; id: dbaabc0789
; title: [AMDGPU] si-fold-operands miscompiles a branch
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:s_bitcmp1_b32 code:s_cselect_b32 code:v_cndmask_b32 edit:s_cbranch_vccnz edit:s_or_b32 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:icmp op:or op:trunc op:zext pass:si-fold-operands right:-O0 right:-O2 right:GlobalISel right:gfx900 right:gfx950 stem:bitcmp1 stem:cndmask stem:cselect type:1 type:32 use:icmp>br use:icmp>or use:or>zext use:trunc>or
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

