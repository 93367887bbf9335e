; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_co_ci_u32 edit:s_add_co_i32 edit:s_bitcmp1_b32 edit:s_bitset0_b32 edit:v_readfirstlane_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1100 fails:gfx1200 fails:gfx950 op:alloca op:select op:trunc pass:si-fold-operands right:-O0 right:gfx1030 right:gfx900 space:5 type:32 use:alloca>select use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13157683175419820522
; launch-arg: 00000000*16
; launch-arg: 01000000
; launch-arg: 00
; launch-arg: 07000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %c, i8 %d, i32 %a2, i32 %a) {
entry:
  %v0 = trunc i32 %c to i1
  %v1 = alloca [16 x i32], align 16, addrspace(5)
  %v2 = alloca i8, align 64, addrspace(5)
  %v3 = alloca i8, align 64, addrspace(5)
  store i8 %d, ptr addrspace(5) %v3, align 1
  %v5 = alloca i8, i32 %a2, align 16, addrspace(5)
  %v6 = load i8, ptr addrspace(5) %v5, align 1
  store i8 %v6, ptr addrspace(5) %v2, align 1
  store volatile i32 %a, ptr addrspace(5) %v1, align 4
  %v9 = select i1 %v0, ptr addrspace(5) %v3, ptr addrspace(5) %v2
  %v10 = load i8, ptr addrspace(5) %v9, align 1
  store i8 %v10, ptr addrspace(1) %out2, align 1
  ret void
}

