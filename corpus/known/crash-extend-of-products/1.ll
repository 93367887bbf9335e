; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 48a5e5e2d5
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = zero_extend
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_zero_extend

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = zext i8 %b to i32
  %v1 = zext i8 %a to i32
  %v2 = mul i32 %v0, %v1
  %v3 = trunc i32 %v2 to i16
  %v4 = sext i16 %v3 to i32
  %v5 = add i32 %v4, %v2
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

