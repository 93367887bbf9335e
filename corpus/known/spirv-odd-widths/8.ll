; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 212851066f
; title: [SPIR-V] wrong code for mul at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 14280377597011320250
; launch-arg: 00000000*128
; launch-arg: e0000000 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = trunc i64 %a to i33
  %v1 = mul i33 %v0, -4278190081
  %v2 = zext i33 %v1 to i64
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

