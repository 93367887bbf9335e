; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 66311eef07
; title: [SPIR-V] wrong code for ashr at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203661
; launch-lanes: 1
; launch-seed: 1804610165859341249
; launch-arg: 00000000*128
; launch-arg: 00000000 01000000

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = trunc i64 %a to i33
  %v1 = ashr i33 %v0, 17
  %v2 = zext i33 %v1 to i64
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

