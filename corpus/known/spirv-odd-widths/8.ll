; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 68fd1b0454
; title: [SPIR-V] wrong code for srem at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203661
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 7012160432559154985
; launch-arg: 00000000*32
; launch-arg: 000f

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = trunc i16 %a to i12
  %v1 = srem i12 %v0, 347
  %v2 = zext i12 %v1 to i16
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

