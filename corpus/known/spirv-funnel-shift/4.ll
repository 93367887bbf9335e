; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 669c4b84f7
; title: [SPIR-V] wrong code for a private array
; verdict: fault
; found-with: 22.1.8
; signature: backend:spirv code:OpBitcast code:OpBitwiseOr code:OpFunctionCall code:OpISub code:OpReturn code:OpReturnValue code:OpSGreaterThan code:OpSelect code:OpShiftLeftLogical code:OpShiftRightLogical code:OpUMod code:OpVariable fails:-O0 fails:-O2 op:alloca op:fshl op:icmp op:select pass:required space:5 type:32 type:64 use:alloca>select use:fshl>icmp use:icmp>select wrong:fault
; launch-lanes: 1
; launch-seed: 1684923080231956349
; launch-arg: 03000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 08000000
; launch-arg: 00000000

define spir_kernel void @k(i32 %a, ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %d, i32 %a2) {
entry:
  %v0 = alloca i32, align 16
  %v1 = call i32 @llvm.fshl.i32(i32 %b, i32 %a2, i32 %c)
  %v2 = icmp sgt i32 %d, %v1
  %v3 = getelementptr i16, ptr %v0, i32 %a
  %v4 = select i1 %v2, ptr %v0, ptr %v3
  %v5 = load i32, ptr %v4, align 2
  store i32 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
