; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bitset0_b64 code:s_cmp_lg_u64 code:s_cselect_b32 code:s_ff1_i32_b64 code:s_mov_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:select op:trunc op:wave.reduce.or pass:required right:GlobalISel stem:bitset0 stem:cmp stem:cselect stem:ff1 stem:mov type:32 use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13155961843001555489
; launch-arg: 00000000
; launch-arg: 01000000
; launch-arg: 00000080
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %a, i32 %b, i32 %d, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %b to i1
  %v2 = call i32 @llvm.amdgcn.wave.reduce.or.i32(i32 %v0, i32 1)
  %v3 = select i1 %v1, i32 %d, i32 %a
  store i32 %v2, ptr addrspace(1) %out2, align 4
  store i32 %v3, ptr addrspace(1) %out3, align 2
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.or.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
