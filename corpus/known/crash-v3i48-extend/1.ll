; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: ac38160afa
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Do not know how to promote this operator's operand!
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Do_not_know_how_to_promote_this_operator's_operand!

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <3 x i32> %a) {
entry:
  %v0 = zext <3 x i32> %a to <3 x i48>
  %v1 = add <3 x i48> %v0, <i48 1, i48 1, i48 1>
  %v2 = zext <3 x i48> %v1 to <3 x i64>
  store <3 x i64> %v2, ptr addrspace(1) %out2, align 16
  ret void
}

