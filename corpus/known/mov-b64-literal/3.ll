; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: bd5bd1576d
; title: [AMDGPU] peephole-opt miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:v_cndmask_b32 edit:s_mov_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:inverse.ballot op:sext pass:peephole-opt right:-O0 right:GlobalISel stem:cndmask stem:mov type:0 type:1 type:32 type:64 use:inverse.ballot>br use:inverse.ballot>sext
; launch-lanes: 33
; launch-seed: 270123127552341998
; launch-arg: 00000000*64
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %out3, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -65281)
  br i1 %v2, label %bb1, label %bb2
bb1:
  store i64 %a, ptr addrspace(1) %out3, align 8
  br label %bb2
bb2:
  %v6 = sext i1 %v2 to i32
  store i32 %v6, ptr addrspace(1) %v1, align 4
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
