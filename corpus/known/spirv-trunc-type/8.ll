; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 4f1ce7ad99
; title: [SPIR-V] invalid: OpPhi's result type <id> %x does not match incoming value <id> %x type <id> %x.
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpPhi's_result_type_<id>_%x_does_not_match_incoming_value_<id>_%x_type_<id>_%x.

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %c, i32 %b2) {
entry:
  %v0 = trunc i64 %c to i1
  br i1 %v0, label %bb1, label %bb2
bb1:
  %v2 = trunc i64 0 to i16
  %v3 = zext i16 %v2 to i32
  br label %bb2
bb2:
  %v5 = phi i32 [ %b2, %entry ], [ %v3, %bb1 ]
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

