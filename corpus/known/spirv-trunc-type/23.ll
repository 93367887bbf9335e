; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 3a7cb8020e
; title: [SPIR-V] invalid: OpenCL.std s_sub_sat: expected types of all operands to be equal to Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_s_sub_sat:_expected_types_of_all_operands_to_be_equal_to_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = trunc i32 0 to i8
  %v1 = zext i8 %v0 to i16
  %v2 = call i16 @llvm.ssub.sat.i16(i16 %v1, i16 %a)
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare i16 @llvm.ssub.sat.i16(i16, i16)
