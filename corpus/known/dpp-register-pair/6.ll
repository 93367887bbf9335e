; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1032 -O2 < %s
; wavefuzz-format: 1
; id: 4e0eaaca3d
; title: [AMDGPU] crash in Live Variable Analysis: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Live_Variable_Analysis_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [16 x i32], ptr addrspace(1) %out, i32 %v0
  %v3 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %a, i32 %v0, i32 262, i32 15, i32 15, i1 true)
  %v4 = shl i32 %v0, %v3
  %v5 = getelementptr i8, ptr addrspace(1) %v2, i32 12
  store i32 %v3, ptr addrspace(1) %v5, align 4
  %v7 = getelementptr i8, ptr addrspace(1) %v2, i32 16
  store i32 %v3, ptr addrspace(1) %v7, align 4
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
