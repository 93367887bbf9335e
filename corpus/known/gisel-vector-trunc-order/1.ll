; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 3c6239e4df
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement op:shufflevector pass:required right:SelectionDAG right:gfx1100 stem:and stem:lshl stem:or type:v16 use:insertelement>shufflevector
; launch-lanes: 1
; launch-seed: 4208829851110460141
; launch-arg: ff000000 00000000
; launch-arg: 00000000*128
; launch-arg: 0000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(<4 x i16> %arg0, ptr addrspace(1) %out2, i16 %a, <4 x i16> %b) {
entry:
  %v0 = insertelement <4 x i16> %arg0, i16 %a, i32 0
  %v1 = shufflevector <4 x i16> %v0, <4 x i16> %b, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  store <4 x i16> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

