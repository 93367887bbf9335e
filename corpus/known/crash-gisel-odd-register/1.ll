; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 81488ce5d1
; title: [AMDGPU][GlobalISel] crash: Illegal instruction detected: Subtarget requires even aligned vector registers
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_Subtarget_requires_even_aligned_vector_registers

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 %b, ptr addrspace(1) %v0, align 4
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i64 0, ptr addrspace(1) %v2, align 8
  ret void
}

