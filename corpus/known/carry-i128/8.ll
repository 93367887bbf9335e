; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: aee797cb36
; title: [AMDGPU] wrong code for min, max or abs over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_cmp_gt_i64 code:v_cndmask_b32 code:v_subb_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:abs op:or pass:required right:GlobalISel stem:cmp stem:cndmask stem:subb type:128 use:or>abs
; launch-lanes: 1
; launch-seed: 12623006997648546512
; launch-arg: 00000000*256
; launch-arg: 00000000*3 00000080 00000000*252

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  %v4 = or i128 %v2, 18446744073709551615
  %v5 = call i128 @llvm.abs.i128(i128 %v4, i1 false)
  store i128 %v5, ptr addrspace(1) %v3, align 8
  ret void
}

declare i128 @llvm.abs.i128(i128, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
