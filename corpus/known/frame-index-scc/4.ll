; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 edit:s_add_i32 edit:s_addc_u32 edit:s_bitcmp1_b32 edit:s_bitset0_b32 edit:v_readfirstlane_b32 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 fails:gfx950 op:alloca op:bitcast op:select op:trunc op:zext pass:si-fold-operands right:-O0 right:GlobalISel right:gfx1030 right:gfx900 space:0 space:5 stem:and type:32 type:64 use:alloca>bitcast use:bitcast>select use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3784777586315433294
; launch-arg: 00
; launch-arg: 08000000
; launch-arg: 10000000
; launch-arg: 01000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i8 %arg0, i32 %b, i32 %c2, i32 %a3, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a3 to i1
  %v1 = alloca [64 x i32], align 16, addrspace(5)
  %v2 = alloca i8, align 64, addrspace(5)
  %v3 = alloca i8, align 64, addrspace(5)
  %v4 = alloca i8, i32 %b, align 1, addrspace(5)
  %v5 = alloca i8, i32 %c2, align 1, addrspace(5)
  store i8 %arg0, ptr addrspace(5) %v3, align 1
  store i32 %a, ptr addrspace(5) %v1, align 4
  %v8 = addrspacecast ptr addrspace(5) %v3 to ptr
  %v9 = addrspacecast ptr addrspace(5) %v2 to ptr
  %v10 = select i1 %v0, ptr %v8, ptr %v9
  %v11 = load i8, ptr %v10, align 1
  store i8 %v11, ptr addrspace(5) %v5, align 1
  %v13 = load i8, ptr addrspace(5) %v5, align 1
  store i8 %v13, ptr addrspace(5) %v4, align 1
  %v15 = load i8, ptr addrspace(5) %v4, align 1
  %v16 = zext i8 %v15 to i32
  store i32 %v16, ptr addrspace(1) %out2, align 4
  ret void
}

