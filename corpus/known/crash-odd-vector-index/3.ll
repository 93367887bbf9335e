; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 < %s
; wavefuzz-format: 2
; id: crash-odd-vector-index
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = extract_vector_elt
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_extract_vector_elt

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = extractelement <5 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0>, i32 %a
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

