; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7bc7c522a4
; title: [SPIR-V] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpCompositeExtract code:OpINotEqual code:OpSMulExtended code:OpSelect fails:-O0 fails:-O2 op:extractvalue op:smul.with.overflow op:zext pass:required type:16 type:32 use:extractvalue>zext use:smul.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 9773831237255335787
; launch-arg: 00000000*4
; launch-arg: ffff
; launch-arg: ff00

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a, i16 %b) {
entry:
  %v0 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %a, i16 %b)
  %v1 = extractvalue { i16, i1 } %v0, 1
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
