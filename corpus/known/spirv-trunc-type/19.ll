; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 1a0303460e
; title: [SPIR-V] invalid: OpenCL.std s_min: expected types of all operands to be equal to Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_s_min:_expected_types_of_all_operands_to_be_equal_to_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = call i32 @llvm.smin.i32(i32 %v1, i32 %a)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.smin.i32(i32, i32)
