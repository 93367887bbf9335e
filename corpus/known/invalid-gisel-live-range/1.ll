; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 6e22c0a080
; title: [AMDGPU][GlobalISel] invalid: No live segment at use
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_No_live_segment_at_use

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = icmp eq i32 %a, %b
  %v1 = zext i1 %v0 to i64
  %v2 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %v1)
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.readfirstlane.i64(i64)
