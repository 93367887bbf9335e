; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -O2 < %s
; wavefuzz-format: 2
; id: crash-lds-usub-sat
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32,ch = AtomicLoadUSubSat<(load
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32,ch_=_AtomicLoadUSubSat<(load

@lds2 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(i32 %a) {
entry:
  %v0 = atomicrmw usub_sat ptr addrspace(3) @lds2, i32 %a syncscope("agent") seq_cst, align 4
  ret void
}

