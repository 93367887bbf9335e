; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 < %s
; wavefuzz-format: 1
; id: e9c4f8bafc
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,i16 = udivrem
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i16,i16_=_udivrem

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a, i16 %c) {
entry:
  %v0 = udiv i16 %a, %c
  %v1 = urem i16 %a, %c
  store i16 %v0, ptr addrspace(1) %out, align 2
  store i16 %v1, ptr addrspace(1) %out, align 2
  ret void
}

