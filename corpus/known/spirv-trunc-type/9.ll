; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 0fd83762cb
; title: [SPIR-V] invalid: OpenCL.std u_max: expected types of all operands to be equal to Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_u_max:_expected_types_of_all_operands_to_be_equal_to_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = trunc i32 %b to i4
  %v1 = zext i4 %v0 to i8
  %v2 = call i8 @llvm.umax.i8(i8 %v1, i8 %v1)
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i8 @llvm.umax.i8(i8, i8)
