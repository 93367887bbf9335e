; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: ec3868836b
; title: [AMDGPU][GlobalISel] crash: illegal VGPR to SGPR copy
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_illegal_VGPR_to_SGPR_copy

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i32, ptr addrspace(1) %x, align 1
  %v1 = trunc i32 %v0 to i1
  %v2 = select i1 %v1, i64 -8589934592, i64 0
  %v3 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %v2)
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.readfirstlane.i64(i64)
