; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 < %s
; wavefuzz-format: 1
; id: e9c4f8bafc
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i16,i16 = udivrem
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a, i16 %b) {
entry:
  %v0 = udiv i16 %b, %a
  %v1 = urem i16 %b, %a
  %v2 = sext i16 %v1 to i32
  store i16 %v0, ptr addrspace(1) %out, align 2
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i32 %v2, ptr addrspace(1) %v4, align 4
  ret void
}

