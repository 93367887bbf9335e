; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-maximum-nan
; title: [SPIR-V] wrong code for vector.reduce.fmaximum on float
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/225665
; signature: backend:spirv code:OpCompositeExtract code:fmax fails:-O0 fails:-O2 op:vector.reduce.fmaximum pass:required type:float wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14120039260629001277
; launch-arg: 00000000*4
; launch-arg: 00000000 0000c07f

define spir_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a) {
entry:
  %v0 = call float @llvm.vector.reduce.fmaximum.v2f32(<2 x float> %a)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fmaximum.v2f32(<2 x float>)
