; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 5d9d0d7078
; title: [SPIR-V] invalid: Expected input to have the same total bit width as Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_input_to_have_the_same_total_bit_width_as_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = trunc <2 x i64> <i64 0, i64 18014389919547392> to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  %v2 = bitcast <2 x i32> %v1 to i64
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

