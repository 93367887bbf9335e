; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: f5145e021c
; title: [AMDGPU] wrong code for a three-way compare up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_and_b32 code:s_ashr_i32 code:s_cmp_ge_u32 code:s_cmp_gt_i32 code:s_cmp_gt_u32 code:s_cselect_b32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_gt_i32_sdwa code:v_readfirstlane_b32 edit:s_add_co_ci_u32 edit:s_cmp_ge_u32 edit:s_cmp_lg_u32 edit:s_cmp_lt_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:trunc op:ucmp op:zext pass:amdgpu-isel right:-O0 stem:addc stem:and stem:ashr stem:cmp stem:cselect stem:readfirstlane stem:sdwa stem:xor type:1 type:16 type:32 use:add>zext use:icmp>add use:trunc>add use:trunc>icmp use:ucmp>trunc use:zext>add
; launch-lanes: 1
; launch-seed: 14046767916792288304
; launch-arg: 00ff0000 00000000*3
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 0080

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i16 %a, i16 %b) {
entry:
  %v0 = load i16, ptr addrspace(1) %in, align 2
  %v1 = call i32 @llvm.ucmp.i32.i16(i16 %a, i16 %v0)
  %v2 = trunc i32 %v1 to i16
  %v3 = icmp sgt i16 %v2, %v0
  %v4 = icmp sgt i16 %v2, %b
  %v5 = add i1 %v3, %v4
  %v6 = zext i1 %v5 to i16
  %v7 = add i16 %v2, %v6
  store i16 %v7, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.ucmp.i32.i16(i16, i16)
