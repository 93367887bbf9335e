; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 46cd0d52d5
; title: [SPIR-V] wrong code for trunc at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/191393
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 6351770858490718972
; launch-arg: 00000000*16
; launch-arg: 80

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i3
  %v1 = zext i3 %v0 to i8
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

