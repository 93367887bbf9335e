; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float division or root on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 code:v_and_b32 code:v_bfrev_b32 code:v_cvt_f16_f32 code:v_cvt_f32_f16 code:v_div_fixup_f16 code:v_fma_mix_f32 code:v_fmac_f32 code:v_mov_b16 code:v_mul_f32 code:v_rcp_f32 edit:s_add_f32 edit:s_and_b32 edit:s_cvt_f16_f32 edit:s_cvt_f32_f16 edit:s_fmac_f32 edit:s_mul_f32 edit:v_add_f32 edit:v_and_b32 edit:v_cvt_f16_f32 edit:v_cvt_f32_f16 edit:v_fma_mix_f32 edit:v_fmac_f32 edit:v_mul_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:bitcast op:fdiv pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:add stem:and stem:bfrev stem:cvt stem:div stem:fma stem:fmac stem:mov stem:mul stem:rcp type:float type:vhalf use:bitcast>fdiv use:zero>fdiv wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3411461368289434913
; launch-arg: 00000000*64
; launch-arg: 00fc0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = bitcast float %a to <2 x half>
  %v1 = fdiv <2 x half> %v0, <half 0.0, half 0.0>
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

