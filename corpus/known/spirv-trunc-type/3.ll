; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: bd84e4e7c5
; title: [SPIR-V] wrong code for a vector reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpCompositeExtract code:s_min fails:-O0 fails:-O2 op:trunc op:vector.reduce.smin pass:required stem:min type:16 type:v32 use:trunc>vector.reduce.smin
; launch-lanes: 1
; launch-seed: 1560996996162922994
; launch-arg: 00000000*4
; launch-arg: 00ff0000 00000000*2

define spir_kernel void @k(ptr addrspace(1) %out, <3 x i32> %a) {
entry:
  %v0 = trunc <3 x i32> %a to <3 x i16>
  %v1 = call i16 @llvm.vector.reduce.smin.v3i16(<3 x i16> %v0)
  store i16 %v1, ptr addrspace(1) %out, align 1
  ret void
}

declare i16 @llvm.vector.reduce.smin.v3i16(<3 x i16>)
