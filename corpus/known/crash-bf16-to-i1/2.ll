; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-to-i1
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i1 = fp_to_sint
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i1_=_fp_to_sint

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) {
entry:
  %v0 = fptosi bfloat %a to i1
  %v1 = uitofp i1 %v0 to bfloat
  store bfloat %v1, ptr addrspace(1) %out2, align 2
  ret void
}

