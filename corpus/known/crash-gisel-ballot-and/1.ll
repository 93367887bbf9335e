; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: crash-gisel-ballot-and
; title: [AMDGPU][GlobalISel] crash in SI Lower control flow pseudo instructions: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_SI_Lower_control_flow_pseudo_instructions_segmentation_fault

define amdgpu_kernel void @k(i64 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = trunc i32 %v0 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  store i64 %b, ptr addrspace(1) %out3, align 8
  br label %bb2
bb2:
  %v6 = call i64 @llvm.amdgcn.ballot.i64(i1 %v1)
  %v7 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %v8 = and i64 %v6, %v7
  %v9 = trunc i64 %v8 to i32
  store i32 %v9, ptr addrspace(1) %out2, align 4
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
