; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_bfe_u32 code:v_lshlrev_b64 code:v_lshrrev_b64 code:v_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:fshl op:trunc op:zext pass:required right:SelectionDAG stem:bfe stem:lshlrev stem:lshrrev stem:or type:64 type:odd use:fshl>zext use:trunc>fshl
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4678707357676308609
; launch-arg: 00000000*128
; launch-arg: 00000000 01000000 00000000*126

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %w) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %w, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i64 %v2 to i33
  %v4 = call i33 @llvm.fshl.i33(i33 %v3, i33 %v3, i33 1)
  %v5 = zext i33 %v4 to i64
  %v6 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v5, ptr addrspace(1) %v6, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i33 @llvm.fshl.i33(i33, i33, i33)
