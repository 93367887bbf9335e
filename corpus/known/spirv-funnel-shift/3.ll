; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 96b8344afe
; title: [SPIR-V] wrong code for division up to 16 bits
; verdict: fault
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseOr code:OpFunctionCall code:OpISub code:OpReturn code:OpReturnValue code:OpSDiv code:OpShiftLeftLogical code:OpShiftRightLogical code:OpUMod fails:-O0 fails:-O2 op:fshl op:sdiv pass:required type:16 use:fshl>sdiv wrong:fault
; launch-lanes: 1
; launch-seed: 9584971780118681427
; launch-arg: 00000000*4
; launch-arg: 0080
; launch-arg: 0100
; launch-arg: 0000

define spir_kernel void @k(ptr addrspace(1) %out2, i16 %a, i16 %b, i16 %c) {
entry:
  %v0 = call i16 @llvm.fshl.i16(i16 %b, i16 %c, i16 %a)
  %v1 = sdiv i16 %a, %v0
  store i16 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

declare i16 @llvm.fshl.i16(i16, i16, i16)
