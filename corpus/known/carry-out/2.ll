; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_cselect_b64 code:v_cndmask_b32 edit:s_add_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:extractvalue op:icmp op:uadd.with.overflow op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:addc stem:cndmask stem:cselect type:32 use:add>icmp use:add>uadd.with.overflow use:extractvalue>zext use:icmp>zext use:uadd.with.overflow>extractvalue use:zext>uadd.with.overflow
; launch-lanes: 1
; launch-seed: 13801796784089349075
; launch-arg: 0000009b
; launch-arg: 0000009b
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, i32 %arg2, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = add i32 %arg2, %a
  %v1 = icmp ult i32 %v0, %arg2
  %v2 = zext i1 %v1 to i32
  %v3 = add i32 %arg1, %arg0
  %v4 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v3, i32 %v2)
  %v5 = extractvalue { i32, i1 } %v4, 1
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
