; RUN: llc -mtriple=spirv64-unknown-unknown -O0 < %s
; wavefuzz-format: 1
; id: 9e64285b2c
; title: [SPIR-V] wrong code for cttz at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/223358
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 3924879698167556071
; launch-arg: 00000000*16
; launch-arg: 00

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i7
  %v1 = call i7 @llvm.cttz.i7(i7 %v0, i1 false)
  %v2 = zext i7 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i7 @llvm.cttz.i7(i7, i1)
