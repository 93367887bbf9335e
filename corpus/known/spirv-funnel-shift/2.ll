; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 73ce3f83c8
; title: [SPIR-V] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseOr code:OpFunctionCall code:OpISub code:OpReturnValue code:OpShiftLeftLogical code:OpShiftRightLogical code:OpUMod fails:-O0 fails:-O2 op:fshl pass:required type:32 wrong:undefined
; launch-lanes: 1
; launch-seed: 16157729978854342614
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.fshl.i32(i32 %b, i32 %c, i32 %a)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
