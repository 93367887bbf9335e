; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 921b29b418
; title: [SPIR-V] invalid: Expected bool scalar or vector type as condition
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_bool_scalar_or_vector_type_as_condition

define spir_kernel void @k(ptr addrspace(1) %out2, <3 x i64> %a) {
entry:
  %v0 = trunc <3 x i64> %a to <3 x i1>
  %v1 = call i1 @llvm.vector.reduce.xor.v3i1(<3 x i1> %v0)
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.vector.reduce.xor.v3i1(<3 x i1>)
