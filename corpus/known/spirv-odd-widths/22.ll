; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 268f9fefff
; title: [SPIR-V] wrong code for sadd.sat at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 9964033262084628260
; launch-arg: 00000000*16
; launch-arg: 01
; launch-arg: 07

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = trunc i8 %b to i3
  %v1 = trunc i8 %a to i3
  %v2 = call i3 @llvm.sadd.sat.i3(i3 %v1, i3 %v0)
  %v3 = zext i3 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

declare i3 @llvm.sadd.sat.i3(i3, i3)
