; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1031 -O2 < %s
; wavefuzz-format: 2
; id: crash-bf16-ballot
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = SETCC
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_SETCC

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) {
entry:
  %v0 = fcmp oeq bfloat %a, %b
  %v1 = call i32 @llvm.amdgcn.ballot.i32(i1 %v0)
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
