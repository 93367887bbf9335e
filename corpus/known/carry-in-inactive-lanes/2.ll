; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 7694f9ba2d
; title: [AMDGPU] wrong code for a compare on i1
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_and_b32 code:s_bfe_u32 code:s_cmp_le_u32 code:s_cmp_lg_u64 code:s_cselect_b64 code:s_sext_i32_i16 code:s_xor_b64 code:v_cmp_ge_i32_sdwa code:v_pk_add_u16 edit:s_addc_u32 edit:s_cmp_lg_u64 edit:s_cselect_b64 edit:v_add_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:sext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:and stem:bfe stem:cmp stem:cselect stem:pk stem:sdwa stem:sext stem:xor type:v1 type:v16 type:v32 type:v8 use:add>icmp use:icmp>icmp use:icmp>sext
; launch-lanes: 1
; launch-seed: 6054404146376765911
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 000c
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %a, <2 x i16> %d, ptr addrspace(1) %out2, <2 x i8> %b2, <2 x i8> %c2, <2 x i16> %b) {
entry:
  %v0 = icmp ule <2 x i8> %c2, %b2
  %v1 = add <2 x i16> %d, %a
  %v2 = icmp sge <2 x i16> %v1, %b
  %v3 = icmp eq <2 x i1> %v0, %v2
  %v4 = sext <2 x i1> %v3 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %out2, align 8
  ret void
}

