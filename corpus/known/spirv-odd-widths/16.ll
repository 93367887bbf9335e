; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 0e79b55a17
; title: [SPIR-V] wrong code for add at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 14280377597011320250
; launch-arg: 00000000*128
; launch-arg: 96000000 00000000
; launch-arg: 97ffffff 01000000

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %c) {
entry:
  %v0 = trunc i64 %c to i33
  %v1 = trunc i64 %a to i33
  %v2 = add i33 %v0, %v1
  %v3 = zext i33 %v2 to i64
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

