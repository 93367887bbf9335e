; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 1
; id: a347bb2abb
; title: [AMDGPU][GlobalISel] wrong code for a cast up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 edit:v_mov_b32_sdwa fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:trunc pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or type:32
; launch-lanes: 1
; launch-seed: 837514173735875978
; launch-arg: 00000000*2 01000000 00000000*509
; launch-arg: 00000000*512
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %out2) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 8
  %v1 = load i32, ptr addrspace(1) %v0, align 4
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 12
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = trunc i32 %v3 to i16
  %v5 = trunc i32 %v1 to i16
  store i16 %v5, ptr addrspace(1) %out, align 2
  %v7 = getelementptr i8, ptr addrspace(1) %out, i32 2
  store i16 %v5, ptr addrspace(1) %v7, align 2
  store i16 %v4, ptr addrspace(1) %out2, align 2
  ret void
}

