; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fma-bf16-rounding
; title: [AMDGPU] wrong code for a fused multiply-add on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_store_short_d16_hi code:s_and_b32 code:s_lshl_b32 code:v_add_u32 code:v_bfe_u32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_fma_f32 code:v_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fma pass:required stem:add stem:and stem:bfe stem:cmp stem:cndmask stem:fma stem:lshl stem:or type:bfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7090639819380552516
; launch-arg: 00000000*4
; launch-arg: c0bd
; launch-arg: 814f
; launch-arg: ad00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b, bfloat %c) {
entry:
  %v0 = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)
