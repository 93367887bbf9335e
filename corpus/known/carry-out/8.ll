; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: a00ba35320
; title: [AMDGPU] wrong code for a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:s_cselect_b64 code:s_lshl_b32 code:s_mul_hi_u32 code:s_sub_i32 code:s_sub_u32 code:s_subb_u32 code:v_cndmask_b32 edit:s_cmp_lg_u64 edit:s_cselect_b64 edit:s_lshl_b64 edit:s_lshr_b64 edit:s_or_b64 edit:s_sub_i32 edit:v_cmp_gt_u64 edit:v_pk_mov_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:extractvalue op:smul.with.overflow op:usub.with.overflow op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:cndmask stem:cselect stem:lshl stem:mul stem:sub stem:subb type:64 type:8 use:extractvalue>usub.with.overflow use:extractvalue>zext use:smul.with.overflow>extractvalue use:usub.with.overflow>extractvalue use:zext>usub.with.overflow
; launch-lanes: 1
; launch-seed: 10981310033324102458
; launch-arg: 00000000*16
; launch-arg: 00000000
; launch-arg: 00000000 00040000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i64 %b) {
entry:
  %v0 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %b, i64 -32768)
  %v1 = extractvalue { i64, i1 } %v0, 0
  %v2 = zext i32 %a to i64
  %v3 = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %v1, i64 %v2)
  %v4 = extractvalue { i64, i1 } %v3, 1
  %v5 = zext i1 %v4 to i8
  store i8 %v5, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.usub.with.overflow.i64(i64, i64)
