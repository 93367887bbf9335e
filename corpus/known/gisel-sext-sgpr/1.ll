; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_bfe_i64 code:s_cmp_lg_u64 code:s_cselect_b32 code:s_lshl_b64 code:s_mov_b64 code:v_add_co_u32 code:v_cmp_lt_i64 code:v_cmp_ne_u32 code:v_cndmask_b32 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sshl.sat pass:required right:-O2 right:SelectionDAG stem:add stem:and stem:bfe stem:cmp stem:cndmask stem:cselect stem:lshl stem:mov type:64
; launch-lanes: 1
; launch-seed: 11997824943160940453
; launch-arg: 00000000*4
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i64 @llvm.sshl.sat.i64(i64 %a, i64 1)
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.sshl.sat.i64(i64, i64)
