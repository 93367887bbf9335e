; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 626f76a742
; title: [AMDGPU][GlobalISel] invalid: Copy Instruction is illegal with mismatching types
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Copy_Instruction_is_illegal_with_mismatching_types

define amdgpu_kernel void @k(<2 x i16> %arg0, ptr addrspace(1) %out2, <2 x i16> %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call <2 x i16> @llvm.amdgcn.writelane.v2i16(<2 x i16> %arg0, i32 %b, <2 x i16> %a)
  store <2 x i16> %v2, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x i16> @llvm.amdgcn.writelane.v2i16(<2 x i16>, i32, <2 x i16>)
