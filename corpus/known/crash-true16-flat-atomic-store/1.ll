; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: crash-true16-flat-atomic-store
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: ch = AtomicStore<(store
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_ch_=_AtomicStore<(store

define amdgpu_kernel void @k(i8 %a) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = addrspacecast ptr addrspace(5) %v0 to ptr
  store atomic i8 %a, ptr %v1 syncscope("wavefront") monotonic, align 1
  ret void
}

