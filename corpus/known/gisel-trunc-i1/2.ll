; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel -new-reg-bank-select < %s
; wavefuzz-format: 1
; id: 60209f8209
; title: [AMDGPU][GlobalISel] wrong code for a select
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/212532
; signature: backend:amdgcn code:s_cmp_lg_u32 code:s_cselect_b64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-new-reg-bank-select op:select op:trunc pass:required right:SelectionDAG stem:cmp stem:cndmask stem:cselect type:32 use:trunc>select
; launch-lanes: 1
; launch-seed: 16194901993519206693
; launch-arg: 00000080
; launch-arg: 00000000*64
; launch-arg: 00400000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %arg0 to i1
  %v2 = select i1 %v1, i32 %v0, i32 %a
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
