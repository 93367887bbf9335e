; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx941 -O0 < %s
; wavefuzz-format: 2
; id: crash-odd-vector-index
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: v6i32 = insert_vector_elt
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_v6i32_=_insert_vector_elt

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, <3 x i64> %b, i64 %c) {
entry:
  %v0 = insertelement <3 x i64> %b, i64 %c, i32 %a
  store <3 x i64> %v0, ptr addrspace(1) %out2, align 16
  ret void
}

