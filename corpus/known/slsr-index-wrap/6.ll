; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext pass:slsr right:-O0 stem:add type:32 type:64 type:8 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 40942278733184011
; launch-arg: d9000000 00000000*511
; launch-arg: 00000000*64
; launch-arg: 70
; launch-arg: 10

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i64 512
  %v1 = sext i8 %a to i64
  %v2 = getelementptr i32, ptr addrspace(1) %v0, i64 %v1
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = add i8 %a, %b
  %v5 = sext i8 %v4 to i64
  %v6 = getelementptr i32, ptr addrspace(1) %v0, i64 %v5
  %v7 = load i32, ptr addrspace(1) %v6, align 4
  %v8 = add i32 %v7, %v3
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

