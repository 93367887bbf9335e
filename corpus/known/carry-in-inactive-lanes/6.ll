; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1151 -O2 < %s
; wavefuzz-format: 1
; id: e295cb3b8a
; title: [AMDGPU] wrong code for a select
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_eq_u32 code:s_cmp_le_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_eq_u32 code:v_cndmask_b32 edit:s_addc_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:select op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cndmask stem:cselect stem:xor type:1 type:32 use:add>select use:icmp>add use:icmp>zext use:zext>icmp
; launch-lanes: 1
; launch-seed: 10253092104115723002
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 01000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = icmp eq i32 %a, %b
  %v1 = zext i1 %v0 to i32
  %v2 = icmp eq i32 %arg0, %v1
  %v3 = icmp ule i32 %arg0, %arg1
  %v4 = add i1 %v2, %v3
  %v5 = select i1 %v4, i32 0, i32 -1
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

