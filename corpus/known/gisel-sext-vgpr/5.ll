; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 code:v_and_b32 code:v_ashrrev_i32 code:v_ashrrev_i64 code:v_bfe_i32 code:v_bfe_u32 code:v_mad_u64_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sdiv op:trunc op:zext pass:required right:SelectionDAG stem:add stem:and stem:ashrrev stem:bfe stem:mad type:32 type:odd use:sdiv>zext use:trunc>sdiv
; launch-lanes: 1
; launch-seed: 3581998989759200767
; launch-arg: eb000000 00000000*63
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = trunc i32 %v3 to i17
  %v5 = sdiv i17 %v4, 47103
  %v6 = zext i17 %v5 to i32
  store i32 %v6, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
