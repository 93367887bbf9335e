; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 7c185c9e42
; title: [AMDGPU] si-fold-operands miscompiles a ballot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:s_bitcmp1_b32 code:s_cselect_b32 code:v_cndmask_b32 edit:s_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:add op:ballot op:br op:or op:sext op:shl op:trunc pass:si-fold-operands right:-O0 right:GlobalISel stem:bitcmp1 stem:cndmask stem:cselect type:0 type:1 type:32 use:add>ballot use:add>or use:or>sext use:shl>trunc use:trunc>add use:trunc>br use:trunc>or
; launch-lanes: 1
; launch-seed: 5024010383125296714
; launch-arg: 7f000000
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %c) {
entry:
  %v0 = trunc i32 %c to i1
  %v1 = shl i32 %b, 1
  %v2 = trunc i32 %v1 to i1
  %v3 = add i1 %v2, true
  %v4 = call i32 @llvm.amdgcn.ballot.i32(i1 %v3)
  %v5 = trunc i32 %b to i1
  br i1 %v5, label %bb1, label %bb2
bb1:
  %v7 = or i1 %v3, %v0
  %v8 = sext i1 %v7 to i32
  store i32 %v8, ptr addrspace(1) %out2, align 1
  br label %bb2
bb2:
  store i32 %v4, ptr addrspace(1) %out3, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
