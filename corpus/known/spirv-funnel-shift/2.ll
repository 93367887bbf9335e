; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 73ce3f83c8
; title: [SPIR-V] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 11355175819276917455
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(i32 %a, ptr addrspace(1) %out2, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.fshl.i32(i32 %b, i32 %a, i32 %c)
  store i32 %v0, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
