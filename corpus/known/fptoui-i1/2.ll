; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fptoui-i1
; title: [AMDGPU] wrong code for fptosi on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_cmp_eq_f32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:fptosi op:zext pass:required right:GlobalISel stem:cmp stem:cndmask type:32 type:float use:fptosi>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13443232491909375143
; launch-arg: 0000cbbf
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fptosi float %arg0 to i1
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

