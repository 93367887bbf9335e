; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel -new-reg-bank-select < %s
; wavefuzz-format: 1
; id: bcfe8a6925
; title: [AMDGPU][GlobalISel] wrong code for a select over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/212532
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-new-reg-bank-select op:select op:trunc pass:required right:SelectionDAG type:16 type:64 use:trunc>select
; launch-lanes: 2
; launch-seed: 14062741573974150033
; launch-arg: 00000000*512
; launch-arg: e9000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <2 x i16> %a, i16 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %v0
  %v2 = trunc i16 %b to i1
  %v3 = select i1 %v2, ptr addrspace(1) %v1, ptr addrspace(1) %out
  store <2 x i16> %a, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
