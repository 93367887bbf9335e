; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: crash-copysign-bf16
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: bf16 = fcopysign
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_bf16_=_fcopysign

define amdgpu_kernel void @k(half %a, ptr addrspace(1) %out2, bfloat %b) {
entry:
  %v0 = fpext half %a to float
  %v1 = fptrunc float %v0 to bfloat
  %v2 = call bfloat @llvm.copysign.bf16(bfloat %b, bfloat %v1)
  store bfloat %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.copysign.bf16(bfloat, bfloat)
