; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_i32 edit:s_lshr_b32 edit:v_add_u32 edit:v_lshrrev_b32 edit:v_readfirstlane_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:alloca op:call op:readfirstlane op:select op:trunc pass:si-fold-operands right:-O0 right:gfx1100 right:gfx1200 right:gfx950 space:5 type:32 use:alloca>select use:readfirstlane>trunc use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12467545191698994540
; launch-arg: 00000000*4
; launch-arg: 00
; launch-arg: 81000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %b, i32 %a) {
entry:
  %v0 = call i8 @f1(i32 %a, i8 %b)
  store i8 %v0, ptr addrspace(1) %out2, align 1
  ret void
}

define i8 @f1(i32 %arg0, i8 %arg1) noinline {
entry:
  %v0 = alloca i8, align 1, addrspace(5)
  %v1 = alloca i8, align 64, addrspace(5)
  store i8 %arg1, ptr addrspace(5) %v1, align 1
  %v3 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg0)
  %v4 = trunc i32 %v3 to i1
  %v5 = select i1 %v4, ptr addrspace(5) %v1, ptr addrspace(5) %v0
  %v6 = load i8, ptr addrspace(5) %v5, align 1
  ret i8 %v6
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
