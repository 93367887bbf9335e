; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4b5c0c5711
; title: [AMDGPU][GlobalISel] crash in RegBankSelect: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_RegBankSelect_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i128 %a) {
entry:
  %v0 = lshr i128 %a, 95
  %v1 = mul i128 18446744073709551615, %v0
  store i128 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

