; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-minnum
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: bf16 = fminnum_ieee
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_bf16_=_fminnum_ieee

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) {
entry:
  %v0 = call nnan bfloat @llvm.minimum.bf16(bfloat %b, bfloat %a)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.minimum.bf16(bfloat, bfloat)
