; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: bd5bd1576d
; title: [AMDGPU] peephole-opt miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_mov_b64 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:inverse.ballot pass:peephole-opt right:-O0 right:SelectionDAG type:0 type:1 type:64 use:inverse.ballot>br
; launch-lanes: 33
; launch-seed: 524772105988925873
; launch-arg: a5000000 00000000*1279
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1) {
entry:
  %v0 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 576188069124767744)
  br i1 %v0, label %bb1, label %bb2
bb1:
  store i32 %arg1, ptr addrspace(1) %out, align 4
  br label %bb2
bb2:
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
