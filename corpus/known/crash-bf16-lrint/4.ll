; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-lrint
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i64 = lrint
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i64_=_lrint

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) {
entry:
  %v0 = call i64 @llvm.lrint.i64.bf16(bfloat %a)
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.lrint.i64.bf16(bfloat)
