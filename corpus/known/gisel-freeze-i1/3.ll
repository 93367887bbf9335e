; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: b6d3698137
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cmp_ge_i32 code:s_cselect_b32 code:v_cmp_ne_u32 edit:s_and_b32 edit:s_cmp_ge_i32 edit:s_cselect_b32 edit:v_and_b16 edit:v_and_b32 edit:v_cmp_ge_i32 edit:v_cmp_ne_u16 edit:v_cmp_ne_u32 edit:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:ballot op:br op:icmp op:select op:trunc pass:amdgpu-annotate-uniform right:-O0 right:SelectionDAG stem:and stem:cmp stem:cselect type:0 type:1 type:32 use:icmp>select use:select>ballot use:trunc>br use:trunc>select
; launch-lanes: 2
; launch-seed: 2172610688058173021
; launch-arg: a3000000
; launch-arg: 00000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = trunc i32 %arg0 to i1
  %v3 = icmp sge i32 %arg0, %arg1
  %v4 = select i1 %v2, i1 %v3, i1 false
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v6 = call i32 @llvm.amdgcn.ballot.i32(i1 %v4)
  store i32 %v6, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
