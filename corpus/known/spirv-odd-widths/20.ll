; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: b0806e40e8
; title: [SPIR-V] wrong code for fshl at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 1645321606265762300
; launch-arg: 00000000*4
; launch-arg: 7f
; launch-arg: 00

define spir_kernel void @fshl(ptr addrspace(1) %out, i8 %c, i8 %d) {
entry:
  %v0 = trunc i8 %d to i7
  %v1 = trunc i8 %c to i7
  %v2 = call i7 @llvm.fshl.i7(i7 %v1, i7 %v0, i7 1)
  %v3 = zext i7 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.fshl.i7(i7, i7, i7)
