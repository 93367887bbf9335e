; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 < %s
; wavefuzz-format: 1
; id: dda2e6a169
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,i16 = sdivrem
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a, i16 %b) {
entry:
  %v0 = sdiv i16 %b, %a
  %v1 = srem i16 %b, %a
  store i16 %v0, ptr addrspace(1) %out, align 2
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store i16 %v1, ptr addrspace(1) %v3, align 2
  ret void
}

