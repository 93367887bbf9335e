; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_div_fixup_f32 code:v_div_fmas_f32 code:v_div_scale_f32 code:v_fma_f32 code:v_mul_f32 code:v_rcp_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fdiv op:fsub pass:required right:GlobalISel stem:div stem:fma stem:mul stem:rcp type:float use:fsub>fdiv use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12207189336983907701
; launch-arg: 01000000
; launch-arg: 00000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, float %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub float 0.0, %arg1
  %v1 = fdiv float %v0, %arg0
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

