; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext pass:slsr right:-O0 stem:add type:16 type:64 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14454766302341877252
; launch-arg: d9000000 00000000*65535
; launch-arg: 00000000*32
; launch-arg: 527b
; launch-arg: ae04

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i16 %a, i16 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 65536
  %v1 = sext i16 %a to i64
  %v2 = getelementptr i16, ptr addrspace(1) %v0, i64 %v1
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = add i16 %a, %b
  %v5 = sext i16 %v4 to i64
  %v6 = getelementptr i16, ptr addrspace(1) %v0, i64 %v5
  %v7 = load i16, ptr addrspace(1) %v6, align 2
  %v8 = add i16 %v3, %v7
  store i16 %v8, ptr addrspace(1) %out2, align 2
  ret void
}

