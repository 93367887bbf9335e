; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 5db0f4d588
; title: [AMDGPU] si-optimize-exec-masking-pre-ra miscompiles a loop
; verdict: wrong-value
; found-with: 16.0.6
; signature: backend:amdgcn edit:s_and_b32 edit:s_andn2_b32 edit:v_cmp_ne_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 op:add op:br op:icmp op:loop op:phi op:trunc pass:si-optimize-exec-masking-pre-ra right:-O0 right:gfx900 type:0 type:1 type:32 type:v32 use:add>phi use:icmp>br use:phi>add use:phi>icmp use:trunc>br
; launch-lanes: 2
; launch-seed: 14306861463287807431
; launch-arg: 894ed95e 01000000
; launch-arg: 894ed95e 01000000
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 01000000
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i32> %a, <2 x i32> %b, ptr addrspace(1) %out2, i32 %c, <2 x i32> %d, <2 x i32> %a2, i32 %b2, i32 %c2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c to i1
  br label %bb1
bb1:
  %v3 = phi i32 [ %c2, %entry ], [ %v7, %bb2 ]
  %v4 = phi <2 x i32> [ %b, %entry ], [ %a, %bb2 ]
  br i1 %v1, label %bb3, label %bb2
bb2:
  %v6 = add <2 x i32> %v4, %d
  %v7 = add i32 %v3, %b2
  %v8 = icmp ne i32 %v3, %v0
  br i1 %v8, label %bb1, label %bb3
bb3:
  %v10 = phi <2 x i32> [ %a2, %bb1 ], [ %v6, %bb2 ]
  store <2 x i32> %v10, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
