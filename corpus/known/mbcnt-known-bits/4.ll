; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: mbcnt-known-bits
; title: [AMDGPU][GlobalISel] wrong code for mbcnt
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:icmp op:mbcnt.hi op:zext pass:required right:SelectionDAG type:32 use:icmp>zext use:mbcnt.hi>icmp
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11574614089694743062
; launch-arg: 00000000*4
; launch-arg: 010000ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %b, i32 %a)
  %v1 = icmp ugt i32 %v0, -16777216
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32)
