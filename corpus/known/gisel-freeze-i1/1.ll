; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: e6f79ad5a8
; title: [AMDGPU][GlobalISel] wrong code for a branch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cmp_eq_u32 code:s_cselect_b32 code:v_cmp_ne_u32 edit:s_and_b32 edit:s_cmp_eq_u32 edit:s_cselect_b32 edit:v_cmp_eq_u32 edit:v_cmp_ne_u32 edit:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:freeze op:icmp op:trunc op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx900 right:gfx950 stem:and stem:cmp stem:cselect type:0 type:1 type:32 use:freeze>zext use:icmp>freeze use:trunc>br
; launch-lanes: 2
; launch-seed: 13082768565706188929
; launch-arg: 01000080
; launch-arg: 01000080
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %b, i32 %c, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp eq i32 %b, %c
  %v2 = trunc i32 %v0 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  %v4 = freeze i1 %v1
  %v5 = zext i1 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out, align 1
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
