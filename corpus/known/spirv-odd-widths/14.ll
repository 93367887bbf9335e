; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: fdab2c0744
; title: [SPIR-V] wrong code for sub at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 16914839971727324665
; launch-arg: 00000000*4
; launch-arg: 00
; launch-arg: 78

define spir_kernel void @sub(ptr addrspace(1) %out, i8 %a, i8 %b) {
entry:
  %v0 = trunc i8 %a to i7
  %v1 = trunc i8 %b to i7
  %v2 = sub i7 %v0, %v1
  %v3 = zext i7 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out, align 1
  ret void
}

