; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_lg_f32 code:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select pass:amdgpu-isel right:-O0 right:GlobalISel stem:cmp stem:cndmask type:float use:fcmp>select wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10900625415968714545
; launch-arg: 00000000*64
; launch-arg: 0000bfff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fcmp one float %a, 0x3E90000000000000
  %v1 = select i1 %v0, float %b, float 0x3E90000000000000
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

