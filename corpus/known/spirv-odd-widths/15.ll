; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 89ebc3a8c4
; title: [SPIR-V] wrong code for shl at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 787086765964271441
; launch-arg: 00000000*64
; launch-arg: 0e000000
; launch-arg: 00ff0000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %c) {
entry:
  %v0 = trunc i32 %c to i23
  %v1 = trunc i32 %a to i23
  %v2 = shl i23 %v0, %v1
  %v3 = zext i23 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

