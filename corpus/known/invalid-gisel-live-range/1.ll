; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 6e22c0a080
; title: [AMDGPU][GlobalISel] invalid: No live segment at use
; verdict: invalid
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %a2, i32 %b) {
entry:
  %v0 = icmp eq i32 %a2, %b
  %v1 = zext i1 %v0 to i32
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 12
  store i32 %v1, ptr addrspace(1) %v2, align 4
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store i32 %a, ptr addrspace(1) %v4, align 4
  ret void
}

