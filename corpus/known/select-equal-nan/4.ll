; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx902 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for minimum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_o_f16 code:v_cndmask_b32 code:v_max_f16 edit:v_cmp_nlg_f16 edit:v_cmp_o_f16 edit:v_cmp_u_f16 edit:v_cndmask_b32 edit:v_max_f16 edit:v_min_f16 edit:v_xor_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:fneg op:minimum op:select pass:amdgpu-isel right:-O0 right:GlobalISel stem:cmp stem:cndmask stem:max type:half use:fcmp>select use:fneg>select use:minimum>fcmp use:minimum>fneg wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13577435551051842343
; launch-arg: 017c
; launch-arg: 00000000*4
; launch-arg: 0000

define amdgpu_kernel void @k(half %a, ptr addrspace(1) %out3, half %b) {
entry:
  %v0 = call half @llvm.minimum.f16(half %a, half %b)
  %v1 = fneg half %v0
  %v2 = fcmp ueq half %v0, 0xH2F2F
  %v3 = select i1 %v2, half 0xHAF2F, half %v1
  store half %v3, ptr addrspace(1) %out3, align 2
  ret void
}

declare half @llvm.minimum.f16(half, half)
