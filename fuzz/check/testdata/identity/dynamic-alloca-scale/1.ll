; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: dynamic-alloca-scale
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11246024722681459009
; launch-arg: 00000000*4
; launch-arg: 1f000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c) {
entry:
  %v0 = alloca [1040 x i32], align 16, addrspace(5)
  store i32 %c, ptr addrspace(5) %v0, align 4
  %v2 = alloca i8, i32 %b, align 64, addrspace(5)
  %v3 = load i32, ptr addrspace(5) %v2, align 1
  store i32 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

