; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2
; wavefuzz-format: 2
; id: opt-slp-quiets
; title: [AMDGPU] slp-vectorizer miscompiles fadd
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:v_bfrev_b32 code:v_pk_add_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx950 flag:-opt=-O2 op:fadd pass:slp-vectorizer right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:bfrev stem:pk type:float wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15114932655465782430
; launch-arg: 00000000*768
; launch-arg: 00000000
; launch-arg: 0100807f

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %arg1, float %b) {
entry:
  %v0 = fadd float %b, %arg1
  %v1 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store float %b, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 36
  store float %v0, ptr addrspace(1) %v3, align 4
  ret void
}

