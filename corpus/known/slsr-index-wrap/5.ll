; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 code:v_lshrrev_b32_sdwa edit:s_add_i32 edit:s_add_u32 edit:s_addc_u32 edit:s_bfe_i64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext op:trunc pass:slsr right:-O0 stem:add stem:lshrrev stem:sdwa type:32 type:8 use:add>trunc use:sext>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10543684987574455396
; launch-arg: d9000000 00000000*131
; launch-arg: 00000000*16
; launch-arg: 7f

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 128
  %v1 = getelementptr i8, ptr addrspace(1) %v0, i8 %a
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = sext i8 %a to i32
  %v4 = add i32 %v3, 1
  %v5 = trunc i32 %v4 to i8
  %v6 = getelementptr i8, ptr addrspace(1) %v0, i8 %v5
  %v7 = load i8, ptr addrspace(1) %v6, align 1
  %v8 = add i8 %v2, %v7
  store i8 %v8, ptr addrspace(1) %out2, align 1
  ret void
}

