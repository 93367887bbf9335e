; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-v6f16-extend
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: f32 = Constant<-N>
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_f32_=_Constant<-N>

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <6 x half> %a) {
entry:
  %v0 = fpext <6 x half> %a to <6 x float>
  store <6 x float> %v0, ptr addrspace(1) %out2, align 16
  ret void
}

