; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: minnum-never-nan
; title: [AMDGPU] wrong code for minnum on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_brev_b32 code:s_lshl_b32 code:s_xor_b32 code:v_add_u32 code:v_bfe_u32 code:v_bfi_b32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_lshlrev_b32 code:v_lshrrev_b32 code:v_max_f32 edit:v_and_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:copysign op:fabs op:fneg op:fpext op:minnum pass:early-cse right:-O0 right:gfx1200 stem:add stem:bfe stem:bfi stem:brev stem:cmp stem:cndmask stem:lshl stem:lshlrev stem:lshrrev stem:max stem:xor type:bfloat type:float use:copysign>fabs use:fneg>fpext use:fpext>copysign use:minnum>fneg wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6812385986511979497
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: bf7f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, bfloat %b) {
entry:
  %v0 = call bfloat @llvm.minnum.bf16(bfloat %b, bfloat -2164260864.0)
  %v1 = fneg bfloat %v0
  %v2 = fpext bfloat %v1 to float
  %v3 = call float @llvm.copysign.f32(float %a, float %v2)
  %v4 = call float @llvm.fabs.f32(float %v3)
  store float %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
declare bfloat @llvm.minnum.bf16(bfloat, bfloat)
