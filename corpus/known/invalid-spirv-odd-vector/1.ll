; RUN: llc -mtriple=spirv64-unknown-unknown -spirv-ext=+SPV_KHR_bit_instructions -O2 < %s
; wavefuzz-format: 1
; id: 231bdd55f4
; title: [SPIR-V] invalid: Expected input to have different bit width from Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_input_to_have_different_bit_width_from_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, <2 x i8> %a) {
entry:
  %v0 = trunc <2 x i8> %a to <2 x i4>
  %v1 = add <2 x i4> %v0, <i4 0, i4 0>
  %v2 = zext <2 x i4> %v1 to <2 x i32>
  store <2 x i32> %v2, ptr addrspace(1) %out2, align 8
  ret void
}

