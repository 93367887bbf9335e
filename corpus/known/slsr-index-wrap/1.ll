; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles a cast of a pointer
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u16 edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:bitcast op:sext pass:slsr right:-O0 space:0 stem:add type:64 type:8 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7934865232855248634
; launch-arg: 00000000*96 21000000 00000000*127
; launch-arg: 00000000*4
; launch-arg: 7f
; launch-arg: 01

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %table to ptr
  %v1 = getelementptr i8, ptr %v0, i32 512
  %v2 = sext i8 %a to i64
  %v3 = getelementptr i8, ptr %v1, i64 %v2
  %v4 = load i8, ptr %v3, align 1
  %v5 = add i8 %a, %b
  %v6 = sext i8 %v5 to i64
  %v7 = getelementptr i8, ptr %v1, i64 %v6
  %v8 = load i8, ptr %v7, align 1
  %v9 = add i8 %v4, %v8
  store i8 %v9, ptr addrspace(1) %out2, align 1
  ret void
}

