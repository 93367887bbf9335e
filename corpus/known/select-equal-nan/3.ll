; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_cmp_lg_f32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select pass:amdgpu-isel right:-O0 right:GlobalISel type:float use:fcmp>select wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14189383549054387561
; launch-arg: 0000c07f
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fcmp one float %arg0, -3.0
  %v1 = select i1 %v0, float %arg0, float -3.0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

