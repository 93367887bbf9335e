; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_lt_f16 code:v_cndmask_b32 edit:s_lshr_b32 edit:v_accvgpr_read_b32 edit:v_accvgpr_write_b32 edit:v_lshrrev_b32 edit:v_mov_b64 edit:v_readlane_b32 edit:v_writelane_b32 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:fcmp op:loop op:phi op:sext op:zext pass:amdgpu-annotate-uniform right:-O2 right:SelectionDAG stem:cmp stem:cndmask type:0 type:1 type:32 type:8 type:half use:fcmp>br use:fcmp>zext use:phi>phi use:phi>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17838501174432128186
; launch-arg: 00000000*768
; launch-arg: 0000
; launch-arg: 0000
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, half %arg1, half %d, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [12 x i32], ptr addrspace(1) %in, i32 %v0
  br label %bb1
bb1:
  %v3 = phi i1 [ false, %entry ], [ %v4, %bb2 ]
  %v4 = phi i1 [ false, %entry ], [ %v3, %bb2 ]
  %v5 = load half, ptr addrspace(1) %v1, align 2
  %v6 = fcmp ole half %v5, %d
  br i1 %v6, label %bb3, label %bb2
bb2:
  br label %bb1
bb3:
  br i1 false, label %bb4, label %bb4
bb4:
  %v10 = fcmp olt half %arg1, %v5
  %v11 = zext i1 %v10 to i8
  %v12 = sext i1 %v4 to i32
  store i32 %v12, ptr addrspace(1) %out2, align 4
  store i8 %v11, ptr addrspace(1) %out3, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
