; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 1041aad0eb
; title: [SPIR-V] wrong code for uadd.sat at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 6351770858490718972
; launch-arg: 00000000*16
; launch-arg: 03
; launch-arg: 07

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %c) {
entry:
  %v0 = trunc i8 %c to i3
  %v1 = trunc i8 %a to i3
  %v2 = call i3 @llvm.uadd.sat.i3(i3 %v0, i3 %v1)
  %v3 = zext i3 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

declare i3 @llvm.uadd.sat.i3(i3, i3)
