; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 edit:v_lshl_or_b32 edit:v_mov_b32_sdwa fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement op:shufflevector pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or type:vhalf use:insertelement>insertelement use:insertelement>shufflevector use:zero>insertelement
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6087935897506240733
; launch-arg: 0c00
; launch-arg: 0000
; launch-arg: 0000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(half %arg0, half %arg1, half %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %c, <2 x half> %b, <2 x half> %d, i32 %a2) {
entry:
  %v0 = insertelement <2 x half> <half 0.0, half 0.0>, half %arg0, i32 0
  %v1 = shufflevector <2 x half> %v0, <2 x half> %b, <2 x i32> <i32 0, i32 0>
  %v2 = insertelement <2 x half> %d, half %a, i32 %a2
  %v3 = insertelement <2 x half> %v2, half %arg1, i32 %c
  store <2 x half> %v1, ptr addrspace(1) %out3, align 4
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

