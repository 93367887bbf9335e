; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_i32 edit:s_addc_u32 edit:s_bitcmp1_b32 edit:s_bitset0_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:alloca op:bitcast op:call op:readfirstlane op:select op:trunc pass:si-fold-operands right:-O0 right:GlobalISel space:0 space:5 type:32 type:64 use:alloca>bitcast use:bitcast>select use:readfirstlane>trunc use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9478186776036013048
; launch-arg: 01000000
; launch-arg: 00000000*4
; launch-arg: 00

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = call i8 @f1(i32 %arg0, i8 %a)
  store i8 %v0, ptr addrspace(1) %out2, align 1
  ret void
}

define internal i8 @f1(i32 %arg0, i8 %arg1) noinline {
entry:
  %v0 = alloca [16 x i32], align 16, addrspace(5)
  %v1 = alloca i8, align 1, addrspace(5)
  %v2 = alloca i8, align 16, addrspace(5)
  store i8 %arg1, ptr addrspace(5) %v2, align 1
  store i32 0, ptr addrspace(5) %v0, align 4
  %v5 = addrspacecast ptr addrspace(5) %v2 to ptr
  %v6 = addrspacecast ptr addrspace(5) %v1 to ptr
  %v7 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg0)
  %v8 = trunc i32 %v7 to i1
  %v9 = select i1 %v8, ptr %v5, ptr %v6
  %v10 = load i8, ptr %v9, align 1
  ret i8 %v10
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
