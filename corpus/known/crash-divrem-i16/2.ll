; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: dda2e6a169
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,i16 = sdivrem
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %b, i16 %c) {
entry:
  %v0 = sdiv i16 %c, %b
  %v1 = srem i16 %c, %b
  store i16 %v0, ptr addrspace(1) %out, align 2
  %v3 = zext i16 %v1 to i32
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 %v3, ptr addrspace(1) %v4, align 4
  ret void
}

