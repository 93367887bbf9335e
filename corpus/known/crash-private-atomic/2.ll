; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1251 -O2 < %s
; wavefuzz-format: 2
; id: crash-private-atomic
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Do not know how to promote this operator!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Do_not_know_how_to_promote_this_operator!

define amdgpu_kernel void @k(i8 %a) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = atomicrmw uinc_wrap ptr addrspace(5) %v0, i8 %a syncscope("agent") monotonic, align 1
  ret void
}

