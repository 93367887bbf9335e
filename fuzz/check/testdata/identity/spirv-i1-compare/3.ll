; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-i1-compare
; title: [SPIR-V] wrong code for a compare on i1
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1236782250849531609
; launch-arg: 00000000*4

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = icmp ult <2 x i1> <i1 true, i1 false>, <i1 false, i1 false>
  %v1 = zext <2 x i1> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 2
  ret void
}

