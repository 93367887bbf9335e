; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for fptosi on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_ashr_i32 code:v_bfe_i32 code:v_cvt_u32_f32 code:v_floor_f32 code:v_fma_f32 code:v_mul_f32 code:v_subrev_co_u32 code:v_trunc_f32 code:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fptosi op:sext pass:required right:SelectionDAG right:gfx1200 stem:ashr stem:bfe stem:cvt stem:floor stem:fma stem:mul stem:subrev stem:trunc stem:xor type:64 type:odd use:fptosi>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7698120397408671344
; launch-arg: 00000000*128
; launch-arg: 00c40046

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fptosi float %a to i33
  %v1 = sext i33 %v0 to i64
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

