; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-maximum-nan
; title: [SPIR-V] wrong code for minimum on float
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/225665
; signature: backend:spirv code:fmin fails:-O0 fails:-O2 op:minimum pass:required type:float wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6519481839362321248
; launch-arg: 00000000*4
; launch-arg: 0000bf7f
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.minimum.f32(float %a, float %b)
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.minimum.f32(float, float)
