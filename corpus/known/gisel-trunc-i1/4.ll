; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -new-reg-bank-select -O2 < %s
; wavefuzz-format: 2
; id: gisel-trunc-i1
; title: [AMDGPU][GlobalISel] wrong code for a select on float
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/212532
; signature: backend:amdgcn code:s_cmp_lg_u32 code:s_cselect_b64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-new-reg-bank-select op:select op:trunc pass:required right:SelectionDAG stem:cmp stem:cndmask stem:cselect type:32 type:float use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18192146559436703717
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 0000c000
; launch-arg: fe000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, float %a, i32 %b) {
entry:
  %v0 = trunc i32 %b to i1
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v1
  %v3 = load float, ptr addrspace(1) %v2, align 4
  %v4 = select i1 %v0, float %v3, float %a
  store float %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
