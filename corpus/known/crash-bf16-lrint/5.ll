; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-lrint
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = lrint
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_lrint

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) {
entry:
  %v0 = call i32 @llvm.lrint.i32.bf16(bfloat %a)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.lrint.i32.bf16(bfloat)
