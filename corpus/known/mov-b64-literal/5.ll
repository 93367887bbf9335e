; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 851d4299b1
; title: [AMDGPU] peephole-opt miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:v_cndmask_b32 edit:s_and_b32 edit:s_bitcmp1_b32 edit:s_cmp_eq_u32 edit:s_mov_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:inverse.ballot op:loop op:sext op:trunc pass:peephole-opt right:-O0 right:GlobalISel stem:cndmask stem:mov type:0 type:1 type:32 type:64 use:inverse.ballot>sext use:trunc>br
; launch-lanes: 33
; launch-seed: 2665805449677665076
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %a to i1
  %v3 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -4096)
  %v4 = sext i1 %v3 to i32
  br label %bb1
bb1:
  br i1 %v2, label %bb1, label %bb2
bb2:
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
