; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: ballot-fcmp-one
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_cmp_neq_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:ballot op:fcmp pass:required right:GlobalISel stem:cmp stem:lshr type:32 type:half use:fcmp>ballot
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5267281584973898099
; launch-arg: 00000000*32
; launch-arg: 00fd
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = fcmp one half %a, %b
  %v1 = call i32 @llvm.amdgcn.ballot.i32(i1 %v0)
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
