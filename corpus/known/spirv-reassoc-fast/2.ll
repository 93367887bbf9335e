; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-reassoc-fast
; title: [SPIR-V] wrong code for fsub on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpFSub fails:-O0 fails:-O2 op:fsub op:reassoc pass:required type:float wrong:undefined
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3301203619646473338
; launch-arg: 00000000*4
; launch-arg: 000080ff
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub reassoc float %b, %a
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

