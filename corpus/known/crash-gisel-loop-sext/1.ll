; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 4e842dfce8
; title: [AMDGPU][GlobalISel] crash in InstructionSelect: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_InstructionSelect_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, i64 %b, i16 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  br label %bb1
bb1:
  %v2 = phi i32 [ 0, %entry ], [ %v8, %bb1 ]
  %v3 = phi i64 [ %b, %entry ], [ %v7, %bb1 ]
  store i64 %v3, ptr addrspace(1) %out2, align 8
  %v5 = shl i16 %a, %c
  %v6 = sext i16 %v5 to i64
  %v7 = add i64 %v3, %v6
  %v8 = add i32 %v2, 1
  %v9 = icmp ne i32 %v2, %v0
  br i1 %v9, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
