; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 417a515f20
; title: [AMDGPU] peephole-opt miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:v_cndmask_b32 edit:s_and_b32 edit:s_bitcmp1_b32 edit:s_cmp_eq_u32 edit:s_mov_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:inverse.ballot op:phi op:trunc op:zext pass:peephole-opt right:-O0 right:GlobalISel stem:cndmask stem:mov type:0 type:1 type:32 type:64 use:inverse.ballot>zext use:phi>zext use:trunc>br use:trunc>phi
; launch-lanes: 33
; launch-seed: 13879193532573619040
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %a to i1
  %v3 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -905475686)
  %v4 = zext i1 %v3 to i32
  %v5 = trunc i32 %v0 to i1
  br i1 %v5, label %bb1, label %bb2
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v9 = phi i1 [ %v2, %bb1 ], [ false, %bb2 ]
  %v10 = zext i1 %v9 to i32
  store i32 %v4, ptr addrspace(1) %v1, align 4
  store i32 %v10, ptr addrspace(1) %out3, align 4
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
