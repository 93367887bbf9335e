; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 48b730c80c
; title: [AMDGPU] crash in SI Peephole SDWA: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_SI_Peephole_SDWA_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2, i32 %a, i8 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = trunc i32 %v2 to i16
  %v4 = zext i16 %v3 to i128
  %v5 = trunc i32 %v0 to i8
  %v6 = icmp eq i8 %v5, %b
  %v7 = call i64 @llvm.amdgcn.ballot.i64(i1 %v6)
  %v8 = zext i64 %v7 to i128
  %v9 = shl i128 %v8, 64
  %v10 = zext i32 %a to i128
  %v11 = add i128 %v9, %v10
  %v12 = icmp eq i128 %v4, %v11
  %v13 = zext i1 %v12 to i8
  store i8 %v13, ptr addrspace(1) %out2, align 1
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
