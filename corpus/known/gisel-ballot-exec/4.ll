; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-ballot-exec
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_xor_b64 code:v_cmp_class_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ballot op:class op:xor pass:required right:SelectionDAG stem:cmp stem:xor type:1 type:64 type:half use:class>xor use:xor>ballot
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5067589394158609175
; launch-arg: 00000000*128
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %b, i32 %a) {
entry:
  %v0 = call i1 @llvm.amdgcn.class.f16(half %b, i32 %a)
  %v1 = xor i1 %v0, true
  %v2 = call i64 @llvm.amdgcn.ballot.i64(i1 %v1)
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i1 @llvm.amdgcn.class.f16(half, i32)
