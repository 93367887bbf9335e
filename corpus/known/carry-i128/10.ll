; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for saturating arithmetic over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_brev_b32 code:s_mov_b64 code:s_or_b64 code:v_ashrrev_i32 code:v_bfrev_b32 code:v_cmp_eq_u64 code:v_cmp_gt_i64 code:v_cmp_lt_i64 code:v_cndmask_b32 code:v_subbrev_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:shl op:ssub.sat op:trunc op:zext pass:required right:GlobalISel stem:ashrrev stem:bfrev stem:brev stem:cmp stem:cndmask stem:mov stem:or stem:subbrev type:odd use:shl>ssub.sat use:ssub.sat>trunc use:zext>shl
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 1856494522907966295
; launch-arg: 00000000*32
; launch-arg: 00000000 00000080 00000000*30

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = zext i32 %v2 to i96
  %v4 = shl i96 %v3, 64
  %v5 = call i96 @llvm.ssub.sat.i96(i96 %v4, i96 1)
  %v6 = trunc i96 %v5 to i32
  %v7 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v6, ptr addrspace(1) %v7, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i96 @llvm.ssub.sat.i96(i96, i96)
