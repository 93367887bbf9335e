; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 62e1d30cf1
; title: [AMDGPU] wrong code for a subtraction over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:s_sub_u32 code:s_subb_u32 code:v_bfe_i32 code:v_cmp_eq_u64 code:v_cmp_gt_u64 code:v_cndmask_b32 code:v_subb_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:bitcast op:extractvalue op:insertelement op:sext op:usub.with.overflow pass:required right:GlobalISel stem:bfe stem:cmp stem:cndmask stem:sub stem:subb type:128 type:32 type:v64 use:bitcast>usub.with.overflow use:extractvalue>sext use:insertelement>bitcast use:usub.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 12410906428212725661
; launch-arg: 00000000*64
; launch-arg: 00000000*4
; launch-arg: 01000000 00000000*127
; launch-arg: ff000000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i64> %a, ptr addrspace(1) %x, i128 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = insertelement <2 x i64> %a, i64 %v2, i32 1
  %v4 = bitcast <2 x i64> %v3 to i128
  %v5 = call { i128, i1 } @llvm.usub.with.overflow.i128(i128 %v4, i128 %b)
  %v6 = extractvalue { i128, i1 } %v5, 1
  %v7 = sext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i128, i1 } @llvm.usub.with.overflow.i128(i128, i128)
