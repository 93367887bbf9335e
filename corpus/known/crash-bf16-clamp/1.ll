; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: crash-bf16-clamp
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: bf16 = AMDGPUISD::CLAMP
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_bf16_=_AMDGPUISD::CLAMP

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) {
entry:
  %v0 = call bfloat @llvm.maximumnum.bf16(bfloat 0.0, bfloat %a)
  %v1 = call bfloat @llvm.minimumnum.bf16(bfloat 1.0, bfloat %v0)
  store bfloat %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.maximumnum.bf16(bfloat, bfloat)
declare bfloat @llvm.minimumnum.bf16(bfloat, bfloat)
