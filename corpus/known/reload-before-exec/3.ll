; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: fault
; found-with: 16.0.6
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_and_b64 code:s_branch code:s_cbranch_execz code:s_cbranch_scc1 code:s_cbranch_vccnz code:s_cmp_eq_u32 code:s_cmp_gt_i32 code:s_cmp_lt_i32 code:s_cselect_b64 code:s_mov_b64 code:s_or_b64 code:v_add_co_u32 code:v_addc_co_u32 code:v_and_b32 code:v_cmp_eq_u32 code:v_cmp_ne_u32 code:v_cndmask_b32 code:v_lshlrev_b64 code:v_readlane_b32 code:v_writelane_b32 fails:-O0 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:br op:switch op:trunc pass:required right:-O2 stem:add stem:addc stem:and stem:branch stem:cbranch stem:cmp stem:cndmask stem:cselect stem:lshlrev stem:mov stem:or stem:readlane stem:writelane type:0 type:1 type:32 use:trunc>br wrong:fault
; launch-lanes: 1
; launch-seed: 17412642143263921496
; launch-arg: 00000000*256
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = getelementptr [8 x i32], ptr addrspace(1) %in, i32 %v0
  %v3 = trunc i32 %v0 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v6 = load i32, ptr addrspace(1) %v2, align 1
  store i32 %v6, ptr addrspace(1) %v1, align 1
  switch i32 %a, label %bb5 [
    i32 0, label %bb3
    i32 1, label %bb4
    i32 2, label %bb3
  ]
bb3:
  br label %bb5
bb4:
  br label %bb5
bb5:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
