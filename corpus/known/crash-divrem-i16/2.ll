; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O0 < %s
; wavefuzz-format: 1
; id: dda2e6a169
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,i16 = sdivrem
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i16,i16_=_sdivrem

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %b, i16 %c) {
entry:
  %v0 = sdiv i16 %b, %c
  %v1 = srem i16 %b, %c
  %v2 = add i16 %v1, %v0
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

