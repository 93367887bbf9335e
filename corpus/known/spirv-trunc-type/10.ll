; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 833a78a52f
; title: [SPIR-V] invalid: OpenCL.std u_min: expected types of all operands to be equal to Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_u_min:_expected_types_of_all_operands_to_be_equal_to_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i8 %b) {
entry:
  %v0 = trunc i32 %a to i5
  %v1 = zext i5 %v0 to i8
  %v2 = call i8 @llvm.umin.i8(i8 %v1, i8 %b)
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i8 @llvm.umin.i8(i8, i8)
