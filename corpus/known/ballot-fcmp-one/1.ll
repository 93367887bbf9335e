; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: ballot-fcmp-one
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_neq_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ballot op:fcmp pass:required right:GlobalISel stem:cmp type:64 type:float use:fcmp>ballot
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7102224215318283135
; launch-arg: 00000000*4
; launch-arg: 0000c0ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %x, float %a) {
entry:
  %v0 = fcmp one float %x, %a
  %v1 = call i64 @llvm.amdgcn.ballot.i64(i1 %v0)
  store i64 %v1, ptr addrspace(1) %out, align 4
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
