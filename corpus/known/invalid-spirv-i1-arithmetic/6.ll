; RUN: llc -mtriple=spirv64-unknown-unknown -O2 -spirv-ext=+SPV_KHR_bit_instructions < %s
; wavefuzz-format: 2
; id: invalid-spirv-i1-arithmetic
; title: [SPIR-V] invalid: OpenCL.std u_max: expected Result Type to be an int scalar or vector type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_u_max:_expected_Result_Type_to_be_an_int_scalar_or_vector_type

define spir_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = trunc i32 %arg0 to i1
  %v1 = call i1 @llvm.umax.i1(i1 %v0, i1 false)
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.umax.i1(i1, i1)
