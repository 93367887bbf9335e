; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 4e559b704c
; title: [AMDGPU] si-fold-operands miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:s_bitcmp1_b32 code:s_cselect_b32 code:v_cndmask_b32 edit:s_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:loop op:or op:phi op:trunc op:zext pass:si-fold-operands right:-O0 right:gfx900 right:gfx950 stem:bitcmp1 stem:cndmask stem:cselect type:0 type:1 type:32 use:or>zext use:phi>or use:phi>phi use:trunc>br use:trunc>or
; launch-lanes: 1
; launch-seed: 3456804623171983244
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = trunc i32 %b to i1
  %v1 = trunc i32 %a to i1
  br label %bb1
bb1:
  %v3 = phi i1 [ true, %entry ], [ %v4, %bb1 ]
  %v4 = phi i1 [ true, %entry ], [ %v3, %bb1 ]
  %v5 = or i1 %v3, %v0
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 1
  br i1 %v1, label %bb1, label %bb2
bb2:
  ret void
}

