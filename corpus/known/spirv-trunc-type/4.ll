; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: bd84e4e7c5
; title: [SPIR-V] wrong code for a vector reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpBitwiseXor code:OpCompositeExtract fails:-O0 fails:-O2 op:trunc op:vector.reduce.xor pass:required type:32 type:v64 use:trunc>vector.reduce.xor
; launch-lanes: 1
; launch-seed: 9609418006614238974
; launch-arg: 00000000*1536
; launch-arg: 00000000*5 ff000000

define spir_kernel void @k(ptr addrspace(1) %out, <3 x i64> %a) {
entry:
  %v0 = trunc <3 x i64> %a to <3 x i32>
  %v1 = call i32 @llvm.vector.reduce.xor.v3i32(<3 x i32> %v0)
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.vector.reduce.xor.v3i32(<3 x i32>)
