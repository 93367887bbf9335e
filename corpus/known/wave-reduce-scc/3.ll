; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bcnt1_i32_b64 code:s_cselect_b32 code:s_mov_b64 code:s_mul_i32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:select op:trunc op:wave.reduce.add pass:required right:GlobalISel stem:bcnt1 stem:cselect stem:mov stem:mul type:32 use:trunc>select use:wave.reduce.add>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4789376505254171911
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 000000ff

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = trunc i32 %arg0 to i1
  %v1 = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %a, i32 1)
  %v2 = select i1 %v0, i32 %v1, i32 %b
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.add.i32(i32, i32)
