; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: d54f568d35
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/179267
; signature: backend:amdgcn code:s_and_b64 code:s_andn2_b64 code:s_or_b64 code:v_cndmask_b32 edit:s_and_b64 edit:s_cbranch_scc0 edit:s_cbranch_vccz edit:s_cselect_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:icmp op:loop op:phi op:sext op:trunc pass:amdgpu-annotate-uniform right:GlobalISel stem:and stem:andn2 stem:cndmask stem:or type:0 type:1 type:32 use:icmp>br use:phi>icmp use:phi>sext use:trunc>br use:trunc>phi
; launch-lanes: 1
; launch-seed: 6663820417381435396
; launch-arg: 7f000000 00000000*511
; launch-arg: 18000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %arg1, i32 %c, i32 %d, ptr addrspace(1) %out, i32 %a2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = trunc i32 %d to i1
  %v3 = getelementptr [8 x i32], ptr addrspace(1) %in, i32 %v0
  br label %bb1
bb1:
  %v5 = phi i32 [ %a2, %entry ], [ %c, %bb3 ]
  %v6 = icmp eq i32 %v5, %arg1
  %v7 = load i32, ptr addrspace(1) %v3, align 4
  %v8 = trunc i32 %v7 to i1
  br i1 %v6, label %bb2, label %bb3
bb2:
  br label %bb3
bb3:
  %v11 = phi i1 [ %v8, %bb1 ], [ false, %bb2 ]
  %v12 = sext i1 %v11 to i32
  store i32 %v12, ptr addrspace(1) %v1, align 4
  br i1 %v2, label %bb1, label %bb4
bb4:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
