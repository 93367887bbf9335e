; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9330897be0
; title: [AMDGPU][GlobalISel] crash in Branch relaxation pass: segmentation fault
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i32 %a, <2 x i64> %b) {
entry:
  %v0 = load i64, ptr addrspace(1) %in, align 8
  %v1 = insertelement <2 x i64> %b, i64 %v0, i32 0
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 8
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = insertelement <2 x i64> %v1, i64 %v3, i32 1
  %v5 = extractelement <2 x i64> %v4, i32 %a
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

