; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: e9eaff5155
; title: [SPIR-V] wrong code for ucmp at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 13380528850002115486
; launch-arg: 00000000*4
; launch-arg: 00
; launch-arg: 50

define spir_kernel void @ucmp(ptr addrspace(1) %out, i8 %c, i8 %d) {
entry:
  %v0 = trunc i8 %d to i7
  %v1 = trunc i8 %c to i7
  %v2 = call i7 @llvm.ucmp.i7.i7(i7 %v1, i7 %v0)
  %v3 = zext i7 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.ucmp.i7.i7(i7, i7)
