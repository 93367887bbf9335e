; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 224bf626ce
; title: [SPIR-V] invalid: Expected int scalar or vector type as Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_int_scalar_or_vector_type_as_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = trunc i32 %b to i1
  %v1 = mul i1 false, %v0
  %v2 = sext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

