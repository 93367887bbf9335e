; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 827a56ebba
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_and_b32 edit:s_cbranch_scc1 edit:s_cbranch_vccnz edit:s_cselect_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:icmp op:wave.reduce.add pass:amdgpu-annotate-uniform right:GlobalISel type:0 type:1 type:32 use:icmp>br
; launch-lanes: 1
; launch-seed: 3309618035157403709
; launch-arg: 00000000*8
; launch-arg: e4000000
; launch-arg: 00000000
; launch-arg: 01000000
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1, i32 %b, i32 %a, i32 %c) {
entry:
  %v0 = icmp eq i32 %a, %c
  %v1 = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %b, i32 1)
  br i1 %v0, label %bb1, label %bb2
bb1:
  store i32 %arg1, ptr addrspace(1) %out, align 4
  br label %bb2
bb2:
  %v5 = getelementptr i8, ptr addrspace(1) %out, i32 28
  store i32 %v1, ptr addrspace(1) %v5, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.add.i32(i32, i32)
