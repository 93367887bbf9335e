; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9faa961e69
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 edit:v_and_b32 edit:v_lshl_or_b32 edit:v_mov_b32_sdwa fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement op:trunc pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or type:32 type:v16 use:insertelement>insertelement use:trunc>insertelement
; launch-lanes: 1
; launch-seed: 16821516839090954313
; launch-arg: 0000
; launch-arg: ff000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i16 %arg0, i32 %arg1, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = trunc i32 %arg1 to i16
  %v1 = insertelement <2 x i16> %a, i16 %v0, i32 0
  %v2 = insertelement <2 x i16> %v1, i16 %arg0, i32 1
  store <2 x i16> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

