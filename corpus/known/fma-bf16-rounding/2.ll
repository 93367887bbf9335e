; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fma-bf16-rounding
; title: [AMDGPU] wrong code for a fused multiply-add on <2 x bfloat>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:v_add_u32 code:v_and_b32_sdwa code:v_bfe_u32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_fma_f32 code:v_lshl_or_b32 code:v_lshrrev_b32 code:v_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fma pass:required stem:add stem:and stem:bfe stem:cmp stem:cndmask stem:fma stem:lshl stem:lshrrev stem:or stem:sdwa type:vbfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10710966248035572905
; launch-arg: 00000000*64
; launch-arg: 0000f000
; launch-arg: 00001860

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x bfloat> %a, <2 x bfloat> %b) {
entry:
  %v0 = call <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat> %a, <2 x bfloat> %b, <2 x bfloat> %a)
  store <2 x bfloat> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
