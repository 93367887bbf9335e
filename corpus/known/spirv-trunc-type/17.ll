; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 07659bba60
; title: [SPIR-V] invalid: OpFunctionCall Argument <id> %xs type does not match Function <id> %xs parameter type.
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpFunctionCall_Argument_<id>_%xs_type_does_not_match_Function_<id>_%xs_parameter_type.

define spir_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %c) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = call i32 @llvm.fshl.i32(i32 %c, i32 %v1, i32 %arg0)
  store i32 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
