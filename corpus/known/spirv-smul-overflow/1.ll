; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7bc7c522a4
; title: [SPIR-V] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpCompositeExtract code:OpINotEqual code:OpSMulExtended code:OpSelect fails:-O0 fails:-O2 op:extractvalue op:smul.with.overflow op:zext pass:required type:64 type:8 use:extractvalue>zext use:smul.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 10367799934358875251
; launch-arg: 00000000*16
; launch-arg: 00000028 ffffffff

define spir_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %a)
  %v1 = extractvalue { i64, i1 } %v0, 1
  %v2 = zext i1 %v1 to i8
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
