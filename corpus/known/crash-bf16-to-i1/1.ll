; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-to-i1
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i1 = fp_to_uint
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i1_=_fp_to_uint

define amdgpu_kernel void @k(ptr addrspace(1) %out, bfloat %a) {
entry:
  %v0 = fptoui bfloat %a to i1
  %v1 = uitofp i1 %v0 to float
  store float %v1, ptr addrspace(1) %out, align 4
  ret void
}

