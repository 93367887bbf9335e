; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 73ce3f83c8
; title: [SPIR-V] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseOr code:OpFunctionCall code:OpISub code:OpReturnValue code:OpShiftLeftLogical code:OpShiftRightLogical code:OpUMod fails:-O0 fails:-O2 op:fshr pass:required type:32 wrong:undefined
; launch-lanes: 1
; launch-seed: 8824343476608336683
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.fshr.i32(i32 %a, i32 %a, i32 %b)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
