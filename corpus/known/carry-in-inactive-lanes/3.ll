; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 5c841a4fbb
; title: [AMDGPU] wrong code for min, max or abs
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_gt_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_eq_u32 code:v_min3_i32 edit:s_addc_u32 edit:s_cmp_eq_u32 edit:s_cmp_lg_u64 edit:s_min_i32 edit:v_add_u32 edit:v_cmp_eq_u32 edit:v_cndmask_b32 edit:v_min3_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:smin op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cselect stem:min3 stem:xor type:1 type:32 use:add>zext use:icmp>add use:smin>icmp use:smin>smin use:zext>add
; launch-lanes: 1
; launch-seed: 12995656437564343355
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00fc0000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %d, i32 %a2, i32 %a) {
entry:
  %v0 = call i32 @llvm.smin.i32(i32 %d, i32 %c)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 %b)
  %v2 = icmp eq i32 %v1, %c
  %v3 = icmp ugt i32 %a2, %a
  %v4 = add i1 %v2, %v3
  %v5 = zext i1 %v4 to i32
  %v6 = add i32 %a2, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.smin.i32(i32, i32)
