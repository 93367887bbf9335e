; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: c2ac073ed0
; title: [SPIR-V] invalid: Expected operands of the same bit width
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_operands_of_the_same_bit_width

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %c) {
entry:
  %v0 = trunc i32 %c to i1
  %v1 = zext i1 %v0 to i16
  store i16 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

