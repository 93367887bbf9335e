; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 4311a2bd1e
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_segmentation_fault

define amdgpu_kernel void @k(<2 x i32> %a, ptr addrspace(1) %out2, <2 x i32> %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %v0 to i1
  %v3 = or <2 x i32> %b, <i32 -2147483648, i32 -2147483648>
  %v4 = select i1 %v2, <2 x i32> %v3, <2 x i32> %a
  store <2 x i32> %v4, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
