; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-odd-widths
; title: [SPIR-V] loop-strength-reduction miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2957135719386192844
; launch-arg: 00000000*4
; launch-arg: c8000000
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %a, i32 %c) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ %c, %entry ], [ %v6, %bb1 ]
  %v2 = and i32 %b, 3
  %v3 = icmp eq i32 %v1, %v2
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  %v6 = add i32 %v1, %a
  br i1 false, label %bb1, label %bb2
bb2:
  ret void
}

