; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: invalid-spirv-pown
; title: [SPIR-V] invalid: OpenCL.std pown: expected the exponent to have the same number of components as Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_pown:_expected_the_exponent_to_have_the_same_number_of_components_as_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a, i32 %b) {
entry:
  %v0 = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %a, i32 %b)
  store <2 x float> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x float> @llvm.powi.v2f32.i32(<2 x float>, i32)
