; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1683991076543947234
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 07000000
; launch-arg: 01000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %c, i32 %a2, i32 %b2, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %b2 to i1
  %v1 = alloca [32 x i32], align 16, addrspace(5)
  %v2 = alloca i32, align 4, addrspace(5)
  %v3 = alloca i32, align 4, addrspace(5)
  %v4 = alloca i32, i32 %a2, align 4, addrspace(5)
  store i32 %arg0, ptr addrspace(5) %v4, align 4
  store i32 %c, ptr addrspace(5) %v3, align 4
  store volatile i32 %a, ptr addrspace(5) %v1, align 4
  %v8 = select i1 %v0, ptr addrspace(5) %v3, ptr addrspace(5) %v2
  %v9 = load i32, ptr addrspace(5) %v8, align 4
  store i32 %v9, ptr addrspace(1) %out2, align 4
  ret void
}

