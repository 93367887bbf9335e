; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fptoui-i1
; title: [AMDGPU] wrong code for fptosi on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_eq_f16 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fptosi op:zext pass:required right:GlobalISel stem:cmp stem:cndmask type:32 type:half use:fptosi>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3964722773542089028
; launch-arg: 00000000*4
; launch-arg: 00bf

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fptosi half %a to i1
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

