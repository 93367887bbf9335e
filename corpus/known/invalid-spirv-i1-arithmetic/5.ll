; RUN: llc -mtriple=spirv64-unknown-unknown -O2 -spirv-ext=+SPV_KHR_bit_instructions < %s
; wavefuzz-format: 1
; id: 0541ce5288
; title: [SPIR-V] invalid: OpenCL.std u_min: expected Result Type to be an int scalar or vector type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_u_min:_expected_Result_Type_to_be_an_int_scalar_or_vector_type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = trunc i32 %b to i1
  %v1 = call i1 @llvm.umin.i1(i1 false, i1 %v0)
  %v2 = sext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i1 @llvm.umin.i1(i1, i1)
