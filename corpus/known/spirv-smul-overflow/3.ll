; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7bc7c522a4
; title: [SPIR-V] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 6902399407254089295
; launch-arg: 00000000*64
; launch-arg: 00000000 000000ff
; launch-arg: 01000000 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %b, i64 %a)
  %v1 = extractvalue { i64, i1 } %v0, 1
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
