; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 < %s
; wavefuzz-format: 2
; id: crash-odd-vector-index
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: v3i32 = insert_vector_elt
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_v3i32_=_insert_vector_elt

define amdgpu_kernel void @k(<3 x i32> %arg0, ptr addrspace(1) %out2, i64 %a, i32 %b) {
entry:
  %v0 = insertelement <3 x i32> %arg0, i32 %b, i64 %a
  store <3 x i32> %v0, ptr addrspace(1) %out2, align 16
  ret void
}

