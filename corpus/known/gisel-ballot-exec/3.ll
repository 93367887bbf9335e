; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-ballot-exec
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_and_b32 code:s_xor_b32 code:v_cmp_eq_u32 code:v_cmp_ne_u32 edit:s_and_b32 edit:s_xor_b32 edit:v_and_b32 edit:v_cndmask_b32 edit:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:ballot op:icmp op:trunc op:xor pass:amdgpu-annotate-uniform right:SelectionDAG stem:and stem:cmp stem:xor type:1 type:32 use:icmp>xor use:trunc>xor use:xor>ballot use:xor>xor
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17766260797517318178
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i32 %a, i32 %c) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = load i32, ptr addrspace(1) %x, align 1
  %v2 = icmp eq i32 %v1, %c
  %v3 = xor i1 %v2, %v0
  %v4 = xor i1 %v3, true
  %v5 = call i32 @llvm.amdgcn.ballot.i32(i1 %v4)
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
