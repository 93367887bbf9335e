; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -O2 < %s
; wavefuzz-format: 2
; id: uniform-id-mask
; title: [AMDGPU] wrong code for a branch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:and op:br op:icmp op:shl pass:required right:gfx900 right:gfx950 type:0 type:1 type:32 use:and>icmp use:icmp>br use:shl>and
; launch-group-size: 65
; launch-groups: 1
; launch-seed: 16600529238837450508
; launch-arg: 00000000*65
; launch-arg: 1f000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) !reqd_work_group_size !0 {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = shl i32 %v0, 5
  %v3 = and i32 %v1, %v2
  %v4 = icmp ne i32 %v3, %b
  br i1 %v4, label %bb1, label %bb2
bb1:
  store i32 %a, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
!0 = !{i32 65, i32 1, i32 1}
