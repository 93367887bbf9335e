; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:add op:sext pass:slsr right:-O0 right:gfx1200 space:4 stem:add type:64 type:8 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4402472264319136094
; launch-arg: 00000000*107 8e000000 00000000*116
; launch-arg: 00000000*4
; launch-arg: 7f
; launch-arg: 2d

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 512
  %v1 = sext i8 %a to i64
  %v2 = getelementptr i8, ptr addrspace(4) %v0, i64 %v1
  %v3 = load i8, ptr addrspace(4) %v2, align 1
  %v4 = add i8 %a, %b
  %v5 = sext i8 %v4 to i64
  %v6 = getelementptr i8, ptr addrspace(4) %v0, i64 %v5
  %v7 = load i8, ptr addrspace(4) %v6, align 1
  %v8 = add i8 %v3, %v7
  store i8 %v8, ptr addrspace(1) %out2, align 1
  ret void
}

