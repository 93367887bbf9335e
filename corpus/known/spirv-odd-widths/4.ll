; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 0e79b55a17
; title: [SPIR-V] wrong code for add at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 16075764437102090921
; launch-arg: 00000000*16
; launch-arg: 0f

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i4
  %v1 = add i4 %v0, 1
  %v2 = zext i4 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

