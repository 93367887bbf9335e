; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 268f9fefff
; title: [SPIR-V] wrong code for sadd.sat at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 11772824308718172762
; launch-arg: 00000000*4
; launch-arg: 2e
; launch-arg: 2e

define spir_kernel void @sadd_sat(ptr addrspace(1) %out, i8 %c, i8 %d) {
entry:
  %v0 = trunc i8 %d to i7
  %v1 = trunc i8 %c to i7
  %v2 = call i7 @llvm.sadd.sat.i7(i7 %v1, i7 %v0)
  %v3 = zext i7 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.sadd.sat.i7(i7, i7)
