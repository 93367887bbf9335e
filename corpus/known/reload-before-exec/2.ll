; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 1
; id: d54f568d35
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 16.0.6
; signature: backend:amdgcn code:s_xor_b32 code:v_and_b32 code:v_cmp_eq_u32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 op:br op:loop op:phi op:trunc pass:required right:-O2 right:GlobalISel right:gfx900 stem:and stem:cmp stem:xor type:0 type:1 type:32 type:64 use:trunc>br
; launch-lanes: 2
; launch-seed: 16995329479082993180
; launch-arg: 00000000*64
; launch-arg: 00000000*2
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %w, i64 %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %w, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i32 %v0 to i1
  br label %bb1
bb1:
  %v5 = phi i64 [ %a, %entry ], [ %v2, %bb2 ]
  br i1 %v3, label %bb3, label %bb2
bb2:
  br i1 false, label %bb1, label %bb3
bb3:
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
