; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 120083d676
; title: [AMDGPU] wrong code for a compare over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_lg_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_lt_i64 edit:s_add_co_ci_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:trunc op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cselect stem:xor type:1 type:32 type:64 use:add>trunc use:add>zext use:icmp>add use:zext>add
; launch-lanes: 1
; launch-seed: 10493007859650024024
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000
; launch-arg: 00000000 00200000
; launch-arg: 80000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b, i32 %c, i64 %d, i32 %a2) {
entry:
  %v0 = icmp ne i32 %c, %a2
  %v1 = icmp slt i64 %b, %d
  %v2 = add i1 %v0, %v1
  %v3 = zext i1 %v2 to i64
  %v4 = add i64 %a, %v3
  %v5 = trunc i64 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

