; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 05598efd27
; title: [SPIR-V] crash in IRTranslator: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:spirv_crash_IRTranslator_segmentation_fault

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call <2 x i4> @llvm.fshl.v2i4(<2 x i4> <i4 0, i4 0>, <2 x i4> <i4 0, i4 0>, <2 x i4> <i4 0, i4 0>)
  %v1 = zext <2 x i4> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare <2 x i4> @llvm.fshl.v2i4(<2 x i4>, <2 x i4>, <2 x i4>)
