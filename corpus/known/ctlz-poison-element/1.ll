; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 04efe14184
; title: [AMDGPU] wrong code for a bit count on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_flbit_i32_b32 code:s_lshl_b32 code:s_or_b32 edit:s_lshl_b32 edit:s_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ctlz pass:amdgpu-isel right:-O0 right:GlobalISel stem:and stem:flbit stem:lshl stem:or type:v8
; launch-lanes: 1
; launch-seed: 8260194200017613372
; launch-arg: 00000000*4
; launch-arg: 0043

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i8> %a) {
entry:
  %v0 = call <2 x i8> @llvm.ctlz.v2i8(<2 x i8> %a, i1 true)
  store <2 x i8> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare <2 x i8> @llvm.ctlz.v2i8(<2 x i8>, i1)
