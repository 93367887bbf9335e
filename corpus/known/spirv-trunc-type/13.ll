; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 85ceb9c92c
; title: [SPIR-V] invalid: Expected arithmetic operands to be of Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_arithmetic_operands_to_be_of_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = udiv i32 %v1, %b
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

