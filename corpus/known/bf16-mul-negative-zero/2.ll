; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: bf16-mul-negative-zero
; title: [AMDGPU] wrong code for fmul on <2 x bfloat>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:s_lshr_b32 code:v_fma_mixlo_bf16 edit:s_lshr_b32 edit:s_setreg_imm32_b32 edit:v_fma_mixlo_bf16 edit:v_lshrrev_b32 edit:v_pk_mul_bf16 fails:-O2 fails:SelectionDAG op:extractelement op:fmul pass:amdgpu-isel right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:fma stem:lshl stem:lshr type:bfloat type:vbfloat use:fmul>extractelement wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13224616104002203072
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 00800000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x bfloat> %a, <2 x bfloat> %b, i32 %c) {
entry:
  %v0 = fmul <2 x bfloat> %b, %a
  %v1 = extractelement <2 x bfloat> %v0, i32 %c
  store bfloat %v1, ptr addrspace(1) %out2, align 2
  ret void
}

