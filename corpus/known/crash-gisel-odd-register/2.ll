; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 1
; id: 46f5adfe04
; title: [AMDGPU][GlobalISel] invalid: Subtarget requires even aligned vector registers
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Subtarget_requires_even_aligned_vector_registers

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 %b, ptr addrspace(1) %v0, align 4
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i64 0, ptr addrspace(1) %v2, align 8
  ret void
}

