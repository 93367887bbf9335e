; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: crash-ldexp-exponent
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: f64 = fldexp
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_f64_=_fldexp

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a, i16 %b) {
entry:
  %v0 = call double @llvm.ldexp.f64.i16(double %a, i16 %b)
  store double %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.ldexp.f64.i16(double, i16)
