; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 89ebc3a8c4
; title: [SPIR-V] wrong code for shl at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 9964033262084628260
; launch-arg: 00000000*16
; launch-arg: 01
; launch-arg: 04

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %c) {
entry:
  %v0 = trunc i8 %c to i3
  %v1 = trunc i8 %a to i3
  %v2 = shl i3 %v0, %v1
  %v3 = zext i3 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

