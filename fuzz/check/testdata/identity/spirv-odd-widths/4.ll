; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-odd-widths
; title: [SPIR-V] wrong code for ashr at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8116441081351731321
; launch-arg: 00000000*64
; launch-arg: 0000ff00
; launch-arg: 01000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = trunc i32 %a to i24
  %v1 = trunc i32 %b to i24
  %v2 = ashr i24 %v0, %v1
  %v3 = zext i24 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

