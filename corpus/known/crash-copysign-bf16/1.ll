; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: crash-copysign-bf16
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: f16 = fcopysign
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_f16_=_fcopysign

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, bfloat %b) {
entry:
  %v0 = fpext bfloat %b to float
  %v1 = fptrunc float %v0 to half
  %v2 = call half @llvm.copysign.f16(half %a, half %v1)
  store half %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)
