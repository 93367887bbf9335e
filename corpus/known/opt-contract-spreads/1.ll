; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64
; wavefuzz-format: 2
; id: opt-contract-spreads
; title: [AMDGPU] instcombine miscompiles fadd
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:v_fma_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:contract op:fadd op:fmul op:fneg pass:instcombine stem:fma type:float use:fmul>fadd use:fneg>fmul
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4568039335469021322
; launch-arg: 00000000*4
; launch-arg: 00ab8c3e
; launch-arg: 94db85c2
; launch-arg: 950000c2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b, float %c) {
entry:
  %v0 = fneg float %c
  %v1 = fmul float %v0, %b
  %v2 = fadd contract float %a, %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

