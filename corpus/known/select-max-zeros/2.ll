; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: select-max-zeros
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select pass:required right:GlobalISel stem:max type:float use:fcmp>select use:zero>fcmp use:zero>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15015890236492912346
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp ogt float %a, -0.0
  %v1 = select i1 %v0, float %a, float -0.0
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

