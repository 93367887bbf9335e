; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: e6f79ad5a8
; title: [AMDGPU][GlobalISel] wrong code for a branch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cmp_lg_u32 code:s_cselect_b32 code:v_cmp_ne_u32 edit:s_and_b32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_and_b32 edit:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:icmp op:select op:trunc op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx900 right:gfx950 stem:and stem:cmp stem:cselect type:0 type:1 type:32 use:icmp>select use:select>zext use:trunc>br use:trunc>select
; launch-lanes: 2
; launch-seed: 16900711443322963345
; launch-arg: 00000000*4
; launch-arg: ff000000
; launch-arg: ff000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %b, %c
  %v2 = trunc i32 %a to i1
  %v3 = trunc i32 %v0 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  %v5 = select i1 %v2, i1 %v1, i1 false
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
