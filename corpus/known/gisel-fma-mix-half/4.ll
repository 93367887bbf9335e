; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-fma-mix-half
; title: [AMDGPU][GlobalISel] wrong code for a float division or root on <2 x half>
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_lshr_b32 code:v_cvt_f32_f16 code:v_div_fixup_f16 code:v_fma_mixlo_f16 code:v_pack_b32_f16 code:v_rcp_f32 edit:v_bfi_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 op:fdiv pass:load-store-vectorizer right:-O0 right:SelectionDAG right:gfx1200 right:gfx900 stem:cvt stem:div stem:fma stem:lshr stem:pack stem:rcp type:vhalf
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15599619013085246116
; launch-arg: 00000000
; launch-arg: 000000dc
; launch-arg: 0000003c
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(<2 x half> %arg0, <2 x half> %arg1, <2 x half> %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = fdiv <2 x half> %arg1, %b
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  store <2 x half> %arg0, ptr addrspace(1) %out3, align 4
  ret void
}

