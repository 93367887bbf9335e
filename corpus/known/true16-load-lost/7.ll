; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx12-generic -O2 -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: afbfc2e632
; title: [AMDGPU] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 edit:global_store_d16_hi_b16 edit:s_cbranch_execz edit:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:br op:phi op:trunc pass:load-store-vectorizer right:-O0 right:gfx1030 right:gfx900 right:gfx950 stem:and type:0 type:1 type:16 type:32 use:trunc>br
; launch-lanes: 2
; launch-seed: 1686643849897399816
; launch-arg: 00000000*4
; launch-arg: 00000000*256
; launch-arg: 0000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i16 %a, i16 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %v0
  %v2 = load i16, ptr addrspace(1) %in, align 2
  %v3 = trunc i32 %v0 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v6 = phi i16 [ %a, %entry ], [ %b, %bb1 ]
  %v7 = getelementptr i8, ptr addrspace(1) %v1, i32 22
  store i16 %v2, ptr addrspace(1) %v7, align 2
  %v9 = getelementptr i8, ptr addrspace(1) %v1, i32 24
  store i16 %v6, ptr addrspace(1) %v9, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
