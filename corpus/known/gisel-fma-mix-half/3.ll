; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-fma-mix-half
; title: [AMDGPU][GlobalISel] wrong code for a fused multiply-add on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_lshr_b32 code:s_pack_lh_b32_b16 code:v_fma_mix_f32 edit:v_add_co_u32 edit:v_addc_co_u32 edit:v_bfi_b32 edit:v_lshrrev_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 op:extractelement op:fma op:fpext pass:load-store-vectorizer right:-O0 right:SelectionDAG right:gfx1200 right:gfx900 stem:and stem:fma stem:lshl stem:lshr stem:pack type:float type:half use:extractelement>fpext use:fpext>fma
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11722831019999666270
; launch-arg: 0000003c 00000000*3
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, float %a, i32 %b) {
entry:
  %v0 = load <2 x half>, ptr addrspace(1) %in, align 4
  %v1 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = extractelement <2 x half> %v0, i32 %b
  %v4 = fpext half %v3 to float
  %v5 = extractelement <2 x half> %v2, i32 1
  %v6 = fpext half %v5 to float
  %v7 = call float @llvm.fma.f32(float %v4, float %v6, float %a)
  store float %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)
