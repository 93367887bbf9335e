; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: insert-out-of-range
; title: [AMDGPU] wrong code for a vector element
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_set_gpr_idx_off code:s_set_gpr_idx_on fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement pass:required right:-O0 right:GlobalISel stem:set type:vfloat wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15647943202582581787
; launch-arg: 00000000*16
; launch-arg: 10000000
; launch-arg: 00000000*16
; launch-arg: 00008800

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, <16 x float> %b, float %c) {
entry:
  %v0 = insertelement <16 x float> %b, float %c, i32 %a
  store <16 x float> %v0, ptr addrspace(1) %out, align 64
  ret void
}

