; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: b6c9352c38
; title: [SPIR-V] invalid: Expected both operands to be of Result Type member type
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Expected_both_operands_to_be_of_Result_Type_member_type

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v1, i32 %a)
  %v3 = extractvalue { i32, i1 } %v2, 0
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
