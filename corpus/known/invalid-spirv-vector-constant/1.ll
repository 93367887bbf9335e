; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 84200d4cdb
; title: [SPIR-V] invalid: Expected input to have the same dimension as Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_input_to_have_the_same_dimension_as_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = sext <2 x i8> <i8 1, i8 1> to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

