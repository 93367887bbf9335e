; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: mbcnt-known-bits
; title: [AMDGPU][GlobalISel] wrong code for mbcnt
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:lshr op:mbcnt.hi op:or pass:required right:SelectionDAG type:32 use:lshr>or use:mbcnt.hi>lshr
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16636295218106174525
; launch-arg: 00000000*4
; launch-arg: 80000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %b, i32 %a)
  %v1 = lshr i32 %v0, 6
  %v2 = or i32 %v1, %c
  store i32 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32)
