; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 6a8772af2c
; title: [SPIR-V] wrong code for bswap at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 13898534725159537850
; launch-arg: 00000000*4
; launch-arg: ff000000 00000000

define spir_kernel void @bswap(ptr addrspace(1) %out, i64 %b) {
entry:
  %v0 = trunc i64 %b to i48
  %v1 = call i48 @llvm.bswap.i48(i48 %v0)
  %v2 = zext i48 %v1 to i64
  store i64 %v2, ptr addrspace(1) %out, align 8
  ret void
}

declare i48 @llvm.bswap.i48(i48)
