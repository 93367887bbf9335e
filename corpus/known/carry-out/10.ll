; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for saturating arithmetic over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_co_u32 code:v_addc_co_u32 code:v_cndmask_b32 code:v_mad_u64_u32 code:v_mul_lo_u32 edit:s_lshr_b64 edit:s_mov_b64 edit:v_add3_u32 edit:v_cmp_lt_u64 edit:v_lshlrev_b64 edit:v_lshrrev_b64 edit:v_mad_co_u64_u32 edit:v_mul_lo_u32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:mul op:uadd.sat op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:addc stem:cndmask stem:mad stem:mul type:64 use:mul>uadd.sat use:zext>uadd.sat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17559731984642341784
; launch-arg: 00000000*128
; launch-arg: 0100fc50 00004600 00000000*126
; launch-arg: 00000000
; launch-arg: 00550000 0f55007f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, i32 %a, i64 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %a to i64
  %v2 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = mul i64 %b, %v3
  %v5 = call i64 @llvm.uadd.sat.i64(i64 %v1, i64 %v4)
  %v6 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v5, ptr addrspace(1) %v6, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.uadd.sat.i64(i64, i64)
