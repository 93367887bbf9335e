; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -O2 < %s
; wavefuzz-format: 2
; id: gisel-min-legacy-zero
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_min_legacy_f32 edit:v_cmp_le_f32 edit:v_cndmask_b32 edit:v_min_legacy_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG op:fcmp op:select pass:amdgpu-isel right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:min type:float use:fcmp>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9204808249049675620
; launch-arg: 00000000*64
; launch-arg: 00000080
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %b, float %a) {
entry:
  %v0 = fcmp ole float %a, %b
  %v1 = select i1 %v0, float %a, float %b
  store float %v1, ptr addrspace(1) %out, align 4
  ret void
}

