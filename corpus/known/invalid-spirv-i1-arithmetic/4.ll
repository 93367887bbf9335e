; RUN: llc -mtriple=spirv64-unknown-unknown -O2 -spirv-ext=+SPV_KHR_bit_instructions < %s
; wavefuzz-format: 1
; id: 07f5df9ad4
; title: [SPIR-V] invalid: OpenCL.std u_add_sat: expected Result Type to be an int scalar or vector type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_u_add_sat:_expected_Result_Type_to_be_an_int_scalar_or_vector_type

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i1 @llvm.uadd.sat.i1(i1 false, i1 false)
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare i1 @llvm.uadd.sat.i1(i1, i1)
