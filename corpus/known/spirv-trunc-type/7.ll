; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 231bdd55f4
; title: [SPIR-V] invalid: Expected input to have different bit width from Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_input_to_have_different_bit_width_from_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, <3 x i32> %a) {
entry:
  %v0 = trunc <3 x i32> %a to <3 x i16>
  %v1 = call i16 @llvm.vector.reduce.add.v3i16(<3 x i16> %v0)
  %v2 = zext i16 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i16 @llvm.vector.reduce.add.v3i16(<3 x i16>)
