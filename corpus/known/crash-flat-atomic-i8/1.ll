; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx902 -O2 < %s
; wavefuzz-format: 2
; id: crash-flat-atomic-i8
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Do not know how to promote this operator!
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Do_not_know_how_to_promote_this_operator!

define amdgpu_kernel void @k(ptr addrspace(1) %counters, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %counters to ptr
  %v1 = atomicrmw or ptr %v0, i8 %a syncscope("workgroup") monotonic, align 1
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

