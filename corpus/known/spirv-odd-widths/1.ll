; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 0d637ff335
; title: [SPIR-V] wrong code for a load or store at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 17048640372491233341
; launch-arg: 000000d2 00000000*3
; launch-arg: 00000000

define spir_kernel void @store(ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = trunc i32 %a to i24
  store i24 %v0, ptr addrspace(1) %out, align 4
  ret void
}

