; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -new-reg-bank-select -O2 < %s
; wavefuzz-format: 1
; id: bfffbbe3b2
; title: [AMDGPU][GlobalISel] wrong code for logic on i1
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/212532
; signature: backend:amdgcn code:s_cmp_lg_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_eq_u32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-new-reg-bank-select op:icmp op:trunc op:xor op:zext pass:required right:SelectionDAG stem:cmp stem:cndmask stem:cselect stem:xor type:1 type:32 use:icmp>xor use:trunc>xor use:xor>zext
; launch-lanes: 1
; launch-seed: 11766299646446317675
; launch-arg: 10000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp eq i32 %v0, %a
  %v2 = trunc i32 %arg0 to i1
  %v3 = xor i1 %v2, %v1
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
