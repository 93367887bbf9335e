; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:v_add_co_u32 code:v_addc_co_u32 edit:v_add_nc_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:extractvalue op:icmp op:uadd.with.overflow op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:addc type:0 type:1 type:32 use:add>add use:add>icmp use:extractvalue>zext use:icmp>br use:uadd.with.overflow>extractvalue use:zext>add use:zext>icmp
; launch-lanes: 3
; launch-seed: 14682809675876659152
; launch-arg: 00000000
; launch-arg: feffffff
; launch-arg: a5000000 00000000*63
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %a, i32 %b, ptr addrspace(1) %out2, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %c)
  %v2 = extractvalue { i32, i1 } %v1, 1
  %v3 = zext i1 %v2 to i32
  %v4 = add i32 %b, %v0
  %v5 = add i32 %v4, %v3
  %v6 = icmp ult i32 %v5, %v3
  br i1 %v6, label %bb1, label %bb2
bb1:
  store i32 %v5, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
