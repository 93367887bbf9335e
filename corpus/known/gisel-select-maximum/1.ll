; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_maximum_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:fcmp op:select pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:maximum type:float use:fcmp>select wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13156508455183021137
; launch-arg: 00000000*4
; launch-arg: 0000a0ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp ole float %a, 2.0
  %v1 = select i1 %v0, float 2.0, float %a
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

