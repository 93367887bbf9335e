; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_lshr_b32 code:s_pack_ll_b32_b16 code:v_mov_b16 edit:global_store_d16_hi_b16 edit:s_add_i32 edit:s_lshr_b32 edit:s_pack_ll_b32_b16 edit:v_mov_b16 edit:v_pk_add_u16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:add pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:lshr stem:mov stem:pack type:v16
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7080800345597928939
; launch-arg: 01000000 0000
; launch-arg: 00000000*128
; launch-arg: 00000000 0000

define amdgpu_kernel void @k(<3 x i16> %arg0, ptr addrspace(1) %out2, <3 x i16> %a) {
entry:
  %v0 = add <3 x i16> %arg0, %a
  store <3 x i16> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

