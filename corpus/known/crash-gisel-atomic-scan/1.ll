; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O1 -global-isel < %s
; wavefuzz-format: 2
; id: crash-gisel-atomic-scan
; title: [AMDGPU][GlobalISel] crash in Early Machine Loop Invariant Code Motion: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Early_Machine_Loop_Invariant_Code_Motion_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %counters) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = atomicrmw add ptr addrspace(1) %counters, i32 %v0 seq_cst, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
