; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:shufflevector op:trunc pass:required right:SelectionDAG type:v64 use:shufflevector>trunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13542330782259098238
; launch-arg: 00000000*128
; launch-arg: 31000000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i64> %a) {
entry:
  %v0 = shufflevector <2 x i64> %a, <2 x i64> <i64 0, i64 0>, <2 x i32> <i32 0, i32 0>
  %v1 = trunc <2 x i64> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

