; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-class
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i1 = AMDGPUISD::FP_CLASS
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i1_=_AMDGPUISD::FP_CLASS

define amdgpu_kernel void @k(bfloat %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call bfloat @llvm.fabs.bf16(bfloat %arg0)
  %v1 = fcmp une bfloat %v0, 0xR7F80
  %v2 = fcmp ord bfloat %arg0, 0.0
  %v3 = and i1 %v2, %v1
  %v4 = zext i1 %v3 to i8
  store i8 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare bfloat @llvm.fabs.bf16(bfloat)
