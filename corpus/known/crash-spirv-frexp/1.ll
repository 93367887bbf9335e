; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: crash-spirv-frexp
; title: [SPIR-V] crash in InstructionSelect: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:spirv_crash_InstructionSelect_segmentation_fault

define spir_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  %v1 = extractvalue { float, i32 } %v0, 0
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare { float, i32 } @llvm.frexp.f32.i32(float)
