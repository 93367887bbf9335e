; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: e5e5c90cb7
; title: [SPIR-V] wrong code for a signed compare at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203661
; launch-lanes: 1
; launch-seed: 787086765964271441
; launch-arg: 00000000*16
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i23
  %v1 = icmp sge i23 %v0, -1
  %v2 = zext i1 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

