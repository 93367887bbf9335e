; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 edit:s_add_i32 edit:s_add_u32 edit:s_addc_u32 edit:s_bfe_i64 edit:s_lshl_b64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext op:trunc pass:slsr right:-O0 stem:add type:16 type:32 type:64 use:add>trunc use:sext>add use:trunc>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16880433361771187288
; launch-arg: d9000000 00000000*65535
; launch-arg: 00000000*32
; launch-arg: e27c

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 65536
  %v1 = sext i16 %a to i64
  %v2 = getelementptr i16, ptr addrspace(1) %v0, i64 %v1
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = sext i16 %a to i32
  %v5 = add i32 %v4, 798
  %v6 = trunc i32 %v5 to i16
  %v7 = sext i16 %v6 to i64
  %v8 = getelementptr i16, ptr addrspace(1) %v0, i64 %v7
  %v9 = load i16, ptr addrspace(1) %v8, align 2
  %v10 = add i16 %v3, %v9
  store i16 %v10, ptr addrspace(1) %out2, align 2
  ret void
}

