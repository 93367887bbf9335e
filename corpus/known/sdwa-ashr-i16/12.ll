; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 7fd1856085
; title: [AMDGPU] si-peephole-sdwa miscompiles unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:s_and_b32 code:v_add_u32 code:v_cmp_ge_f32 code:v_cndmask_b32 code:v_cvt_f32_u32 code:v_cvt_f32_u32_sdwa code:v_cvt_u32_f32 code:v_mad_f32 code:v_mul_f32 code:v_mul_lo_u32 code:v_rcp_f32 code:v_sub_u32_sdwa code:v_trunc_f32 edit:v_cvt_f32_u32 edit:v_cvt_f32_u32_sdwa edit:v_sub_u32 edit:v_sub_u32_sdwa fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:ashr op:urem pass:si-peephole-sdwa right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:and stem:cmp stem:cndmask stem:cvt stem:mad stem:mul stem:rcp stem:sdwa stem:sub stem:trunc type:16 use:ashr>urem
; launch-lanes: 1
; launch-seed: 1501865051906836061
; launch-arg: 00000000*32
; launch-arg: 7200
; launch-arg: 00800000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = urem i16 %v1, %a
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

