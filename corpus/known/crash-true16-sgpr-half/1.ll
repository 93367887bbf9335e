; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: c6f8018f60
; title: [AMDGPU] crash in Post-RA pseudo instruction expansion pass: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Post-RA_pseudo_instruction_expansion_pass_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.wave.reduce.max.i32(i32 %v0, i32 0)
  %v2 = bitcast i32 %v1 to <2 x i16>
  %v3 = zext <2 x i16> %v2 to <2 x i32>
  store <2 x i32> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.max.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
