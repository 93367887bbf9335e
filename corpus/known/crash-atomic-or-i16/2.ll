; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: crash-atomic-or-i16
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,ch = AtomicLoadAdd<(load
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i16,ch_=_AtomicLoadAdd<(load

define amdgpu_kernel void @k(ptr addrspace(1) %counters) {
entry:
  %v0 = atomicrmw or ptr addrspace(1) %counters, i8 0 seq_cst, align 1
  ret void
}

