; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for a compare
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:v_add_co_u32 code:v_cndmask_b32 edit:v_add_co_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:cndmask type:32 use:add>add use:add>icmp use:icmp>zext use:zext>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8638202329561369201
; launch-arg: 00000000*4
; launch-arg: 0000004e
; launch-arg: 000000d2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %a, %b
  %v2 = add i32 %v0, 8392463
  %v3 = icmp ult i32 %v2, 8392463
  %v4 = zext i1 %v3 to i32
  %v5 = add i32 %v1, %v4
  %v6 = icmp ult i32 %v5, %v1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
