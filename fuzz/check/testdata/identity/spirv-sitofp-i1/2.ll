; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-sitofp-i1
; title: [SPIR-V] wrong code for sitofp on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10283686475382790850
; launch-arg: 00000000*4
; launch-arg: ff000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = sitofp i1 %v0 to float
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

