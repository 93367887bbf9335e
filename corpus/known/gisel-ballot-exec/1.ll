; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: b6d3698137
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 19.1.7
; upstream: https://github.com/llvm/llvm-project/pull/109986
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:ballot op:inverse.ballot pass:required right:SelectionDAG type:32 use:inverse.ballot>ballot
; launch-lanes: 1
; launch-seed: 17061211138551140102
; launch-arg: 00000000*64
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %a)
  %v1 = call i32 @llvm.amdgcn.ballot.i32(i1 %v0)
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
declare i1 @llvm.amdgcn.inverse.ballot.i32(i32)
