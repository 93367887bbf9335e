; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-byte-offset
; title: [SPIR-V] wrong code for an atomic update
; verdict: fault
; found-with: 22.1.8
; signature: backend:spirv code:OpAtomicSMax code:OpBitcast code:OpReturn edit:OpBitcast edit:OpBranchConditional fails:-O2 op:atomic.max op:atomicrmw op:br pass:codegenprepare space:3 type:1 type:64 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11274833868557914451
; launch-arg: 00000000

@lds1 = internal addrspace(3) global [8 x i32] poison, align 16

define spir_kernel void @k(i32 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(3) @lds1, i32 24
  br i1 false, label %bb1, label %bb1
bb1:
  %v2 = atomicrmw max ptr addrspace(3) %v0, i32 %a monotonic, align 8
  ret void
}

