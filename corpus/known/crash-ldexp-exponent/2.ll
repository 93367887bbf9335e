; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-ldexp-exponent
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: f32 = fldexp
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_f32_=_fldexp

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, i16 %b) {
entry:
  %v0 = call float @llvm.ldexp.f32.i16(float %a, i16 %b)
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.ldexp.f32.i16(float, i16)
