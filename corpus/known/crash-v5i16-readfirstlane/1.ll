; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 4b1df97ecc
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Do not know how to widen the result of this operator!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Do_not_know_how_to_widen_the_result_of_this_operator!

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <5 x i16> %a) {
entry:
  %v0 = call <5 x i16> @llvm.amdgcn.readfirstlane.v5i16(<5 x i16> %a)
  store <5 x i16> %v0, ptr addrspace(1) %out2, align 16
  ret void
}

declare <5 x i16> @llvm.amdgcn.readfirstlane.v5i16(<5 x i16>)
