; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O0 < %s
; wavefuzz-format: 2
; id: crash-odd-vector-index
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: v5i32 = insert_vector_elt
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_v5i32_=_insert_vector_elt

define amdgpu_kernel void @k(i32 %arg0, i32 %b, <5 x i32> %a) {
entry:
  %v0 = insertelement <5 x i32> %a, i32 %arg0, i32 %b
  %v1 = extractelement <5 x i32> %v0, i32 0
  %v2 = trunc i32 %v1 to i1
  br i1 %v2, label %bb2, label %bb1
bb1:
  ret void
bb2:
  ret void
}

