; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 4dfe2a6471
; title: [AMDGPU][GlobalISel] wrong code for a dot intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 code:v_dot2c_i32_i16 edit:v_and_or_b32 edit:v_mov_b32_sdwa fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx950 op:insertelement op:sdot2 op:shufflevector pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:dot2c stem:lshl stem:or type:32 type:v16 use:insertelement>shufflevector use:shufflevector>sdot2
; launch-lanes: 1
; launch-seed: 5713906527010029195
; launch-arg: 0000
; launch-arg: 09000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000100
; launch-arg: 00000000

define amdgpu_kernel void @k(i16 %arg0, i32 %arg1, ptr addrspace(1) %out2, <2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
entry:
  %v0 = insertelement <2 x i16> %c, i16 %arg0, i32 0
  %v1 = shufflevector <2 x i16> %v0, <2 x i16> %a, <2 x i32> <i32 0, i32 0>
  %v2 = call i32 @llvm.amdgcn.sdot2(<2 x i16> %v1, <2 x i16> %b, i32 %arg1, i1 false)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.sdot2(<2 x i16>, <2 x i16>, i32, i1)
