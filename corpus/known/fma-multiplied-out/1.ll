; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s
; wavefuzz-format: 2
; id: fma-multiplied-out
; title: [AMDGPU] wrong code for fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fma_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:contract op:fadd op:fmul op:ninf pass:required right:GlobalISel stem:fma type:float use:fadd>fmul wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2749703634236858550
; launch-arg: 00000000*4
; launch-arg: 000000c0
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a, float %b) {
entry:
  %v0 = fadd ninf float %a, 1.0
  %v1 = fmul contract float %v0, %b
  store float %v1, ptr addrspace(1) %out, align 4
  ret void
}

