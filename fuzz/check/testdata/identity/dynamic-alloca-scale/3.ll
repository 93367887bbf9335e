; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: dynamic-alloca-scale
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3452176903680641224
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0f000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %c2, i32 %c, i32 %a) {
entry:
  %v0 = alloca [1040 x i32], align 16, addrspace(5)
  store i32 %a, ptr addrspace(5) %v0, align 4
  %v2 = alloca i16, i32 %c, align 2, addrspace(5)
  %v3 = getelementptr i32, ptr addrspace(5) %v2, i32 %c2
  %v4 = load i32, ptr addrspace(5) %v3, align 2
  store i32 %v4, ptr addrspace(1) %out2, align 2
  ret void
}

