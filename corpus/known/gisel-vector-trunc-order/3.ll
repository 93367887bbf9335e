; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 3c6239e4df
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 code:s_xor_b64 edit:v_and_b32 edit:v_and_or_b32 edit:v_lshlrev_b32 edit:v_mov_b32_sdwa edit:v_perm_b32 edit:v_xor_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:extractelement op:insertelement op:shufflevector op:xor pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or stem:xor type:16 type:v16 use:extractelement>insertelement use:insertelement>insertelement use:insertelement>shufflevector use:xor>extractelement
; launch-lanes: 1
; launch-seed: 17619757047025734409
; launch-arg: 00000000*64
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000 01000000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x i16> %a, <4 x i16> %b, <4 x i16> %c, <4 x i16> %d) {
entry:
  %v0 = xor <4 x i16> %c, %b
  %v1 = extractelement <4 x i16> %v0, i32 0
  %v2 = insertelement <4 x i16> %d, i16 %v1, i32 1
  %v3 = insertelement <4 x i16> %v2, i16 %v1, i32 3
  %v4 = shufflevector <4 x i16> %v3, <4 x i16> %a, <2 x i32> <i32 3, i32 1>
  store <2 x i16> %v4, ptr addrspace(1) %out2, align 4
  ret void
}

