; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: e5e5c90cb7
; title: [SPIR-V] wrong code for a signed compare at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203661
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 6351770858490718972
; launch-arg: 00000000*16
; launch-arg: 05

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i3
  %v1 = icmp sge i3 %v0, 3
  %v2 = zext i1 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

