; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 87b38a3ff9
; title: [SPIR-V] invalid: Expected both objects to be of Result Type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_both_objects_to_be_of_Result_Type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = select i1 false, i32 %a, i32 %v1
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

