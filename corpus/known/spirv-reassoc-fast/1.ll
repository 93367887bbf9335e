; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-reassoc-fast
; title: [SPIR-V] wrong code for fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpFMul fails:-O0 fails:-O2 op:fmul op:reassoc pass:required type:float wrong:undefined
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2303619097238991665
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0000efff

define spir_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fmul reassoc float %a, %b
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

