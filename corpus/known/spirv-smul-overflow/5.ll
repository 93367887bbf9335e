; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-smul-overflow
; title: [SPIR-V] wrong code for an atomic update
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpAtomicSMin fails:-O0 fails:-O2 op:atomic.min op:atomicrmw op:br op:extractvalue op:smul.with.overflow pass:required space:3 type:1 type:16 type:64 use:extractvalue>br use:smul.with.overflow>extractvalue wrong:undefined
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16537726216340726895
; launch-arg: 00000000*4
; launch-arg: 0200
; launch-arg: 007f
; launch-arg: 00000000

@lds2 = internal addrspace(3) global [1 x i32] poison, align 16

define spir_kernel void @k(ptr addrspace(1) %out, i16 %a, i16 %b, i32 %c) {
entry:
  %v0 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %a, i16 %b)
  %v1 = extractvalue { i16, i1 } %v0, 1
  br i1 %v1, label %bb2, label %bb1
bb1:
  %v3 = atomicrmw min ptr addrspace(3) @lds2, i32 %c syncscope("workgroup") monotonic, align 4
  store i32 %v3, ptr addrspace(1) %out, align 4
  ret void
bb2:
  ret void
}

declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
