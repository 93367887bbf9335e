; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 31a29fe5c4
; title: [SPIR-V] wrong code for ctlz at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/223358
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 13773002719485895022
; launch-arg: 00000000*4
; launch-arg: 7e

define spir_kernel void @ctlz(ptr addrspace(1) %out, i8 %c) {
entry:
  %v0 = trunc i8 %c to i7
  %v1 = call i7 @llvm.ctlz.i7(i7 %v0, i1 false)
  %v2 = zext i7 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.ctlz.i7(i7, i1)
