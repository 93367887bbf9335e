; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 45f8f06005
; title: [SPIR-V] invalid: OpGroupNonUniformBroadcastFirst: the types do not fit
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_OpGroupNonUniformBroadcastFirst:_the_types_do_not_fit

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2 = call spir_func i32 @_Z37__spirv_GroupNonUniformBroadcastFirstij(i32 3, i32 %v1)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare spir_func i32 @_Z37__spirv_GroupNonUniformBroadcastFirstij(i32, i32) convergent nounwind
