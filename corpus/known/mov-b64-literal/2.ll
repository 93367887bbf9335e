; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: bd5bd1576d
; title: [AMDGPU] peephole-opt miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:v_cndmask_b32 edit:s_mov_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:inverse.ballot op:select pass:peephole-opt right:-O0 right:GlobalISel stem:cndmask stem:mov type:64 use:inverse.ballot>select
; launch-lanes: 33
; launch-seed: 16612053037399373796
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: d4000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %c, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -32)
  %v3 = select i1 %v2, i64 %a, i64 %c
  store i64 %v3, ptr addrspace(1) %v1, align 8
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
