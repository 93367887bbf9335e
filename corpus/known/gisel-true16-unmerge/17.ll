; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a select on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshl_or_b32 code:v_mov_b16 edit:v_add_co_ci_u32 edit:v_add_co_u32 edit:v_and_b32 edit:v_lshl_or_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:select pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:lshl stem:mov type:vhalf
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9872542596796663204
; launch-arg: 00000000*64
; launch-arg: 2f000000 00000000*63
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, <2 x half> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = select <2 x i1> <i1 false, i1 true>, <2 x half> %v2, <2 x half> %a
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
