; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: cbc4c87e68
; title: [AMDGPU] wrong code for saturating arithmetic over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:s_add_i32 code:s_add_u32 code:s_addc_u32 code:s_and_b64 code:s_cselect_b32 code:s_cselect_b64 code:s_mul_hi_u32 code:s_mul_i32 edit:s_add_i32 edit:s_and_b32 edit:s_cmp_eq_u64 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:s_lshl_b64 edit:s_lshr_b64 edit:s_mov_b64 edit:s_or_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:mul op:uadd.sat pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:add stem:addc stem:and stem:cselect stem:mul type:64 use:mul>uadd.sat
; launch-lanes: 1
; launch-seed: 13131834036041682057
; launch-arg: 00000000*128
; launch-arg: 2a0000d4 00000000
; launch-arg: 000000ff 000000bf

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = mul i64 %b, %a
  %v1 = call i64 @llvm.uadd.sat.i64(i64 %v0, i64 1)
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.uadd.sat.i64(i64, i64)
