; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: uniform-id-mask
; title: [AMDGPU] amdgpu-uniform-intrinsic-combine miscompiles a read or write of one lane
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshlrev_b32 edit:v_readlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:readlane op:shl pass:amdgpu-uniform-intrinsic-combine stem:and stem:lshlrev type:32 use:and>readlane use:shl>and
; launch-group-size: 128
; launch-groups: 1
; launch-seed: 17577608842350623530
; launch-arg: 00000000*128
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a) !reqd_work_group_size !0 {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = shl i32 %v0, 6
  %v4 = and i32 %v2, %v3
  %v5 = call i32 @llvm.amdgcn.readlane(i32 %v4, i32 %a)
  store i32 %v5, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.readlane(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
!0 = !{i32 128, i32 1, i32 1}
