; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles a loop
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b64 code:s_andn2_b64 code:s_cbranch_execnz code:s_mov_b64 code:s_or_b64 code:v_add_co_u32 code:v_add_u16 code:v_addc_co_u32 code:v_and_b32 code:v_ashrrev_i32 code:v_bfe_i32 code:v_cmp_eq_u32_sdwa code:v_lshlrev_b32 code:v_sub_u16_sdwa edit:s_add_u32 edit:s_addc_u32 edit:v_add_co_u32 edit:v_add_u16 edit:v_addc_co_u32 edit:v_ashrrev_i32 edit:v_bfe_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:add op:and op:br op:icmp op:loop op:sext op:sub op:zext pass:slsr space:4 stem:add stem:addc stem:and stem:andn2 stem:ashrrev stem:bfe stem:cbranch stem:cmp stem:lshlrev stem:mov stem:or stem:sdwa stem:sub type:0 type:1 type:16 type:32 type:64 type:8 use:add>sext use:and>icmp use:icmp>br use:sub>zext use:zext>and wrong:fault
; launch-group-size: 23
; launch-groups: 1
; launch-seed: 12159514671751228546
; launch-arg: d9000000 00000000*566 00ba0000 00000000*860 00000039 47000000 00000000*1056 00005a00 00000000*161 0077f100 00000000*6109 b200f20e be000091 00000000*59 00415600 00000000*3 00f60000 00000000*2209 00639900 00000000*5311 03710000 00000000*16422
; launch-arg: 02000000*4 00000000*4 02000000 03000000 00000000 02000000 00000000*2 02000000*3 00000000*2 02000000 00000000 03000000*2 00000000*41
; launch-arg: 00000000*2 ff00ff00*2 0000f100 06000000 0900cc00 00000000 00007900 db000000 ff000200 23770000 00000000*20
; launch-arg: 03000000

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %z, ptr addrspace(1) %x, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i32, ptr addrspace(1) %z, i32 %v0
  %v4 = load i32, ptr addrspace(1) %v3, align 4
  %v5 = getelementptr i8, ptr addrspace(4) %table, i32 32768
  %v6 = add i16 %v2, 2268
  %v7 = sext i16 %v6 to i64
  %v8 = getelementptr i8, ptr addrspace(4) %v5, i64 %v7
  %v9 = load i8, ptr addrspace(4) %v8, align 1
  %v10 = add i16 %v2, 2269
  %v11 = sext i16 %v10 to i64
  %v12 = getelementptr i8, ptr addrspace(4) %v5, i64 %v11
  %v13 = load i8, ptr addrspace(4) %v12, align 1
  %v14 = sub i8 %v9, %v13
  %v15 = zext i8 %v14 to i32
  %v16 = and i32 %v15, %a
  br label %bb1
bb1:
  %v18 = icmp ne i32 %v4, %v16
  br i1 %v18, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
