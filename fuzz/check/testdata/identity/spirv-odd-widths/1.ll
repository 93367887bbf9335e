; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-odd-widths
; title: [SPIR-V] wrong code for trunc at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13613645256638065865
; launch-arg: 00000000*32
; launch-arg: 00ff

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = trunc i16 %a to i15
  %v1 = zext i15 %v0 to i16
  store i16 %v1, ptr addrspace(1) %out2, align 2
  ret void
}

