; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: af2a3d49b8
; title: [SPIR-V] crash in InstructionSelect: incompatible result and operand types in a bitcast
; verdict: crash
; found-with: 22.1.8
; signature: message:spirv_crash_InstructionSelect_incompatible_result_and_operand_types_in_a_bitcast

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i1 @llvm.vector.reduce.and.v16i1(<16 x i1> <i1 false, i1 true, i1 false, i1 true, i1 false, i1 true, i1 false, i1 false, i1 true, i1 true, i1 true, i1 true, i1 true, i1 false, i1 false, i1 false>)
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.vector.reduce.and.v16i1(<16 x i1>)
