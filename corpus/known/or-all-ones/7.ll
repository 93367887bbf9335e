; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 < %s
; wavefuzz-format: 1
; id: 4dba6ad8cf
; title: [AMDGPU] si-fold-operands miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:s_bitcmp1_b32 code:s_cselect_b32 code:v_cndmask_b32 edit:s_branch edit:s_cbranch_vccz edit:s_or_b32 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:add op:br op:or op:phi op:trunc op:zext pass:si-fold-operands right:-O0 right:-O2 right:GlobalISel right:gfx900 right:gfx950 stem:bitcmp1 stem:cndmask stem:cselect type:0 type:1 type:32 use:add>br use:add>or use:or>zext use:phi>trunc use:trunc>or
; launch-lanes: 1
; launch-seed: 5432142369301635221
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = add i1 false, true
  br i1 %v0, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v3 = phi i32 [ %a, %entry ], [ %arg0, %bb1 ]
  %v4 = trunc i32 %v3 to i1
  %v5 = or i1 %v0, %v4
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 1
  ret void
}

