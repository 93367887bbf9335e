; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: ballot-fcmp-one
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:v_cmp_neq_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:ballot op:fcmp pass:required stem:and stem:cmp stem:lshl type:1 type:64 type:bfloat use:add>ballot use:fcmp>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1000545078775382847
; launch-arg: 00000000*128
; launch-arg: a0ff
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) {
entry:
  %v0 = fcmp ueq bfloat %a, %b
  %v1 = add i1 true, %v0
  %v2 = call i64 @llvm.amdgcn.ballot.i64(i1 %v1)
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
