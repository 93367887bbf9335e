; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 7bc7c522a4
; title: [SPIR-V] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 3734403658213593851
; launch-arg: 00000000*32
; launch-arg: 00f4

define spir_kernel void @k(ptr addrspace(1) %out2, <2 x i8> %d) {
entry:
  %v0 = call { <2 x i8>, <2 x i1> } @llvm.smul.with.overflow.v2i8(<2 x i8> %d, <2 x i8> %d)
  %v1 = extractvalue { <2 x i8>, <2 x i1> } %v0, 1
  %v2 = zext <2 x i1> %v1 to <2 x i8>
  store <2 x i8> %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare { <2 x i8>, <2 x i1> } @llvm.smul.with.overflow.v2i8(<2 x i8>, <2 x i8>)
