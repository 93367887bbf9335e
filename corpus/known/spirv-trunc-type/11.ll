; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 695b3b7b32
; title: [SPIR-V] invalid: The Object type (OpTypeInt) does not match the type that results from indexing into the Composite (OpTypeInt).
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_The_Object_type_(OpTypeInt)_does_not_match_the_type_that_results_from_indexing_into_the_Composite_(OpTypeInt).

define spir_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %a) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = insertelement <2 x i32> %a, i32 %v1, i32 0
  store <2 x i32> %v2, ptr addrspace(1) %out2, align 8
  ret void
}

