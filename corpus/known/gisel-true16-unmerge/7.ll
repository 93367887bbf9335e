; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: 2241e87c28
; title: [AMDGPU][GlobalISel] crash in Post-RA pseudo instruction expansion pass: segmentation fault
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(<2 x i16> %arg0, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = shufflevector <2 x i16> %arg0, <2 x i16> %a, <2 x i32> <i32 1, i32 1>
  store <2 x i16> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

