; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 844106501e
; title: [SPIR-V] loop-strength-reduction miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseAnd code:OpIEqual code:OpISub code:OpSelect edit:OpISub fails:-O2 op:add op:and op:br op:icmp op:loop op:phi op:sext pass:loop-strength-reduction right:-O0 type:0 type:1 type:32 use:add>phi use:and>icmp use:icmp>sext use:phi>add use:phi>icmp
; launch-lanes: 1
; launch-seed: 9589096632857963041
; launch-arg: 00000000*64
; launch-arg: fc000000
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %a, i32 %c) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ %c, %entry ], [ %v5, %bb2 ]
  %v2 = and i32 %b, 3
  %v3 = icmp eq i32 %v1, %v2
  br i1 true, label %bb3, label %bb2
bb2:
  %v5 = add i32 %v1, %a
  br label %bb1
bb3:
  %v7 = sext i1 %v3 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

