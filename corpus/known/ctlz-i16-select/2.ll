; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx940 -O2 < %s
; wavefuzz-format: 2
; id: ctlz-i16-select
; title: [AMDGPU] wrong code for a bit count up to 16 bits
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_ffbh_u32 edit:v_add_u32 edit:v_cmp_eq_u32 edit:v_cndmask_b32 edit:v_min_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ctlz op:icmp op:select pass:amdgpu-isel right:-O0 right:GlobalISel stem:ffbh type:16 use:ctlz>select use:icmp>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4072247343566730985
; launch-arg: 00000000*32
; launch-arg: 01000000 00000000*31

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = icmp eq i16 %v2, 0
  %v4 = call i16 @llvm.ctlz.i16(i16 %v2, i1 false)
  %v5 = select i1 %v3, i16 -1, i16 %v4
  %v6 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  store i16 %v5, ptr addrspace(1) %v6, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.ctlz.i16(i16, i1)
