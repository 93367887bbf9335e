; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles the LDS
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:ds_write_b32 code:s_add_u32 code:s_addc_u32 code:s_and_b64 code:s_bitcmp1_b32 code:s_cbranch_vccnz code:s_cselect_b64 code:s_mov_b64 code:s_xor_b64 code:v_cmp_ne_u32 code:v_cndmask_b32 edit:s_mov_b64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:alloca op:bitcast op:br op:loop op:phi op:trunc pass:si-fold-operands space:0 space:3 stem:add stem:addc stem:and stem:bitcmp1 stem:cbranch stem:cmp stem:cndmask stem:cselect stem:mov stem:xor type:0 type:1 type:32 type:64 use:alloca>bitcast use:bitcast>phi use:trunc>br wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18008824241259811019
; launch-arg: 00000000*4
; launch-arg: 00000000

@lds3 = internal addrspace(3) global [1 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = alloca [4 x i32], align 16, addrspace(5)
  %v2 = alloca i64, align 16, addrspace(5)
  %v3 = addrspacecast ptr addrspace(5) %v2 to ptr
  %v4 = addrspacecast ptr addrspace(5) %v1 to ptr
  %v5 = load i32, ptr %v4, align 4
  store i32 %v5, ptr addrspace(3) @lds3, align 1
  br label %bb1
bb1:
  %v8 = phi ptr [ %v3, %entry ], [ %v9, %bb1 ]
  %v9 = getelementptr i32, ptr %v8, i32 1
  br i1 %v0, label %bb1, label %bb2
bb2:
  %v11 = load i32, ptr %v8, align 4
  store i32 %v11, ptr addrspace(1) %out2, align 4
  ret void
}

