; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_co_u32 code:v_bfe_i32 code:v_cmp_gt_i64 code:v_cmp_ne_u64 code:v_cndmask_b32 code:v_lshlrev_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sshl.sat pass:required right:SelectionDAG stem:add stem:bfe stem:cmp stem:cndmask stem:lshlrev type:64
; launch-lanes: 1
; launch-seed: 2426049088117573609
; launch-arg: 00000000*128
; launch-arg: 1f000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = call i64 @llvm.sshl.sat.i64(i64 %v2, i64 1)
  store i64 %v4, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.sshl.sat.i64(i64, i64)
