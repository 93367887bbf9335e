; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: dynamic-alloca-scale
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6179735553563645713
; launch-arg: 04000000
; launch-arg: 00
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %a, i8 %d, i32 %b) {
entry:
  %v0 = alloca [1040 x i32], align 16, addrspace(5)
  store i32 %b, ptr addrspace(5) %v0, align 4
  %v2 = alloca i8, i32 %a, align 64, addrspace(5)
  store i8 %d, ptr addrspace(5) %v2, align 1
  ret void
}

