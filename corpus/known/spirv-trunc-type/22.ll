; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: de5d4b4e1c
; title: [SPIR-V] invalid: OpenCL.std s_abs: expected types of all operands to be equal to Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_s_abs:_expected_types_of_all_operands_to_be_equal_to_Result_Type

define spir_kernel void @k(<3 x i32> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = trunc <3 x i32> %arg0 to <3 x i16>
  %v1 = call i16 @llvm.vector.reduce.smin.v3i16(<3 x i16> %v0)
  %v2 = call i16 @llvm.abs.i16(i16 %v1, i1 false)
  store i16 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.vector.reduce.smin.v3i16(<3 x i16>)
