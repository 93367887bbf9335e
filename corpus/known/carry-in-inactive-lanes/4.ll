; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 35ce311a0e
; title: [AMDGPU] wrong code for a compare
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_eq_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_ne_u32 code:v_cndmask_b32 edit:s_addc_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:sext op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cndmask stem:cselect stem:xor type:1 type:32 use:add>zext use:icmp>add use:icmp>sext use:sext>icmp use:zext>add
; launch-lanes: 1
; launch-seed: 8641106605180664626
; launch-arg: 00000000*4
; launch-arg: 01000000
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %c) {
entry:
  %v0 = icmp eq i32 %a, %c
  %v1 = sext i1 %v0 to i32
  %v2 = icmp ne i32 %v1, %c
  %v3 = add i1 %v0, %v2
  %v4 = zext i1 %v3 to i32
  %v5 = add i32 %c, %v4
  store i32 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

