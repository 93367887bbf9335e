; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-maximum-nan
; title: [SPIR-V] wrong code for maximum on float
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/225665
; signature: backend:spirv code:fmax fails:-O0 fails:-O2 op:maximum pass:required type:float wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14484032864977379437
; launch-arg: 00000000
; launch-arg: 0000c0ff
; launch-arg: 00000000*64

define spir_kernel void @k(float %arg0, float %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = call float @llvm.maximum.f32(float %arg0, float %arg1)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximum.f32(float, float)
