; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_cmp_nlg_f16 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select pass:amdgpu-isel right:-O0 right:GlobalISel type:half use:fcmp>select wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15381802310787759910
; launch-arg: 007d
; launch-arg: 00000000*4

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fcmp ueq half %arg0, 0xH8400
  %v1 = select i1 %v0, half 0xH8400, half %arg0
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

