; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 edit:v_and_b32 edit:v_lshl_or_b32 edit:v_mov_b32_sdwa fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement op:trunc pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or type:32 type:v16 use:insertelement>insertelement use:trunc>insertelement
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15334254618623308604
; launch-arg: 00000000*6 08000000 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 24
  %v1 = load i32, ptr addrspace(1) %v0, align 4
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 28
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = trunc i32 %v3 to i16
  %v5 = insertelement <2 x i16> %a, i16 %v4, i32 0
  %v6 = trunc i32 %v1 to i16
  %v7 = insertelement <2 x i16> %v5, i16 %v6, i32 1
  store <2 x i16> %v7, ptr addrspace(1) %out2, align 4
  ret void
}

