; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 2241e87c28
; title: [AMDGPU][GlobalISel] crash in Post-RA pseudo instruction expansion pass: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Post-RA_pseudo_instruction_expansion_pass_segmentation_fault

define amdgpu_kernel void @k(<2 x i16> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = zext <2 x i16> %arg0 to <2 x i32>
  store <2 x i32> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

