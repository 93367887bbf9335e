; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 844106501e
; title: [SPIR-V] loop-strength-reduction miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseAnd code:OpIEqual code:OpISub code:OpSelect edit:OpISub fails:-O2 op:add op:and op:br op:icmp op:loop op:phi op:zext pass:loop-strength-reduction right:-O0 type:0 type:1 type:32 use:add>phi use:and>icmp use:icmp>zext use:phi>add use:phi>icmp
; launch-lanes: 1
; launch-seed: 9026966438427061385
; launch-arg: 60000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ %b, %entry ], [ %v4, %bb1 ]
  %v2 = and i32 %arg0, 3
  %v3 = icmp eq i32 %v1, %v2
  %v4 = add i32 %v1, %a
  br i1 false, label %bb1, label %bb2
bb2:
  %v6 = zext i1 %v3 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

