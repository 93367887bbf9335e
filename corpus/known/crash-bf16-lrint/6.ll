; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-lrint
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i64 = lround
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i64_=_lround

define amdgpu_kernel void @k(ptr addrspace(1) %out, bfloat %b) {
entry:
  %v0 = call i64 @llvm.lround.i64.bf16(bfloat %b)
  store i64 %v0, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.lround.i64.bf16(bfloat)
