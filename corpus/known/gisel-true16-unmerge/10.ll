; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] crash in Post-RA pseudo instruction expansion pass: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Post-RA_pseudo_instruction_expansion_pass_segmentation_fault

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fpext <2 x half> %arg0 to <2 x float>
  store <2 x float> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

