; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7bc7c522a4
; title: [SPIR-V] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpCompositeExtract code:OpINotEqual code:OpSMulExtended code:OpSelect fails:-O0 fails:-O2 op:extractvalue op:sext op:smul.with.overflow pass:required type:16 type:32 use:extractvalue>sext use:smul.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 1158825066099385790
; launch-arg: 00000000*64
; launch-arg: 8000
; launch-arg: 00ff

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a, i16 %b) {
entry:
  %v0 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %a, i16 %b)
  %v1 = extractvalue { i16, i1 } %v0, 1
  %v2 = sext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
