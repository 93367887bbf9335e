; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7c309f3782
; title: [SPIR-V] wrong code for abs at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 6215288365910003730
; launch-arg: 00000000*4
; launch-arg: 7e

define spir_kernel void @abs(ptr addrspace(1) %out, i8 %c) {
entry:
  %v0 = trunc i8 %c to i7
  %v1 = call i7 @llvm.abs.i7(i7 %v0, i1 false)
  %v2 = zext i7 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.abs.i7(i7, i1)
