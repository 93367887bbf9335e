; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: fdab2c0744
; title: [SPIR-V] wrong code for sub at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 11651233480825059161
; launch-arg: 00000000*32
; launch-arg: 0000

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = trunc i16 %a to i12
  %v1 = sub i12 %v0, -227
  %v2 = zext i12 %v1 to i16
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

