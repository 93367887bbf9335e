; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 67ab704287
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: v3i32 = bitcast
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_v3i32_=_bitcast

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, <3 x i16> %b, <3 x i16> %c) {
entry:
  %v0 = extractelement <2 x i16> %a, i32 1
  %v1 = insertelement <3 x i16> %b, i16 %v0, i32 2
  %v2 = shufflevector <3 x i16> %v1, <3 x i16> %c, <4 x i32> <i32 4, i32 3, i32 2, i32 2>
  store <4 x i16> %v2, ptr addrspace(1) %out2, align 8
  ret void
}

