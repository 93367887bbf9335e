; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-variable-type
; title: [SPIR-V] loop-strength-reduction miscompiles the LDS
; verdict: fault
; found-with: 22.1.8
; signature: backend:spirv code:OpBitcast code:OpBitwiseAnd code:OpBranch code:OpBranchConditional code:OpIAdd code:OpINotEqual code:OpPhi code:OpReturn edit:OpPhi fails:-O2 op:add op:br op:loop op:phi op:trunc pass:loop-strength-reduction space:3 type:0 type:1 type:32 use:add>phi use:add>trunc use:phi>add use:trunc>br wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12483241259666023830
; launch-arg: 00000000*4

@lds1 = internal addrspace(3) global [3 x i32] poison, align 16

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ 0, %entry ], [ %v2, %bb1 ]
  %v2 = add i32 %v1, 1
  %v3 = trunc i32 %v2 to i1
  br i1 %v3, label %bb1, label %bb2
bb2:
  %v5 = getelementptr i32, ptr addrspace(3) @lds1, i32 %v2
  %v6 = load i32, ptr addrspace(3) %v5, align 4
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

