; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: cb0b2ccce4
; title: [SPIR-V] wrong code for a compare on i1
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpLogicalNotEqual code:OpSelect fails:-O0 fails:-O2 op:icmp op:zext pass:required type:v1 type:v32 use:icmp>zext
; launch-lanes: 1
; launch-seed: 8535020490890094115
; launch-arg: 00000000*4

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = icmp ugt <2 x i1> <i1 false, i1 false>, <i1 false, i1 true>
  %v1 = zext <2 x i1> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 2
  ret void
}

