; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: e8cd94d849
; title: [SPIR-V] wrong code for umul.with.overflow at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 8982331038033817767
; launch-arg: 00000000*4
; launch-arg: 02
; launch-arg: 7f

define spir_kernel void @umulo(ptr addrspace(1) %out, i8 %c, i8 %d) {
entry:
  %v0 = trunc i8 %d to i7
  %v1 = trunc i8 %c to i7
  %v2 = call { i7, i1 } @llvm.umul.with.overflow.i7(i7 %v1, i7 %v0)
  %v3 = extractvalue { i7, i1 } %v2, 1
  %v4 = zext i1 %v3 to i8
  store i8 %v4, ptr addrspace(1) %out, align 1
  ret void
}

declare { i7, i1 } @llvm.umul.with.overflow.i7(i7, i7)
