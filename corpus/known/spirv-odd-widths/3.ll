; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 906545257b
; title: [SPIR-V] wrong code for sext at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 13976144116196588478
; launch-arg: 00000000*64
; launch-arg: 0001

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = trunc i16 %a to i9
  %v1 = sext i9 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

