; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: crash-private-atomic
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: a flat atomic
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_a_flat_atomic

define amdgpu_kernel void @k(i8 %c) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = atomicrmw min ptr addrspace(5) %v0, i8 %c syncscope("agent") monotonic, align 1
  ret void
}

