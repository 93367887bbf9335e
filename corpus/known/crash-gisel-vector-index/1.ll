; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9330897be0
; title: [AMDGPU][GlobalISel] crash in Branch relaxation pass: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Branch_relaxation_pass_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %in, i16 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = load <4 x i32>, ptr addrspace(1) %in, align 16
  %v1 = extractelement <4 x i32> %v0, i16 %b
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 16
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  store i32 %v1, ptr addrspace(1) %out3, align 4
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

