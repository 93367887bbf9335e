; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: invalid-spirv-frexp
; title: [SPIR-V] invalid: OpenCL.std frexp: expected Result Type to be a float scalar or vector type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpenCL.std_frexp:_expected_Result_Type_to_be_a_float_scalar_or_vector_type

define spir_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = call { half, i32 } @llvm.frexp.f16.i32(half %a)
  %v1 = extractvalue { half, i32 } %v0, 1
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare { half, i32 } @llvm.frexp.f16.i32(half)
