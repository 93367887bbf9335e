; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_i64 code:s_mov_b64 code:v_add_u32 code:v_and_b32 code:v_ashrrev_i32 code:v_ashrrev_i64 code:v_bfe_i32 code:v_bfe_u32 code:v_mad_u64_u32 code:v_mul_lo_u32 code:v_sub_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:srem op:trunc op:zext pass:required right:SelectionDAG stem:add stem:and stem:ashrrev stem:bfe stem:mad stem:mov stem:mul stem:sub type:32 type:odd use:srem>zext use:trunc>srem
; launch-lanes: 2
; launch-seed: 16736876661079653461
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i17
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = srem i17 %v1, 8191
  %v4 = zext i17 %v3 to i32
  store i32 %v4, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
