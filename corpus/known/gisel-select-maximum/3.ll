; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_maximum_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:fcmp op:select pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:maximum type:float use:fcmp>select use:zero>fcmp use:zero>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17510389551237814081
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b) {
entry:
  %v0 = fcmp ugt float %b, -0.0
  %v1 = select i1 %v0, float %b, float -0.0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

