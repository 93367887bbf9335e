; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: bf3b5672aa
; title: [SPIR-V] wrong code for smax at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 14925739380915371436
; launch-arg: 00000000*4
; launch-arg: 50
; launch-arg: 00

define spir_kernel void @smax(ptr addrspace(1) %out, i8 %a, i8 %b) {
entry:
  %v0 = trunc i8 %a to i7
  %v1 = trunc i8 %b to i7
  %v2 = call i7 @llvm.smax.i7(i7 %v0, i7 %v1)
  %v3 = zext i7 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out, align 1
  ret void
}

declare i7 @llvm.smax.i7(i7, i7)
