; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: f73c611ba5
; title: [AMDGPU] wrong code for a subtraction
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_lg_u64 code:s_cselect_b64 code:v_cndmask_b32 code:v_sub_co_u32 edit:s_add_co_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:icmp op:sext op:sub op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cndmask stem:cselect stem:sub type:32 use:add>add use:add>icmp use:icmp>sext use:icmp>zext use:zext>add use:zext>icmp
; launch-lanes: 1
; launch-seed: 1381755463035448827
; launch-arg: 00000000*256
; launch-arg: 00400000
; launch-arg: 00000000
; launch-arg: 00ffffff
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1, i32 %arg2, i32 %b, i32 %c, ptr addrspace(1) %out2) {
entry:
  %v0 = sub i32 %arg2, %c
  %v1 = icmp ult i32 %arg2, %c
  %v2 = zext i1 %v1 to i32
  %v3 = add i32 %b, %arg1
  %v4 = add i32 %v3, %v2
  %v5 = icmp ult i32 %v4, %v2
  %v6 = sext i1 %v5 to i32
  store i32 %v0, ptr addrspace(1) %out2, align 4
  store i32 %v6, ptr addrspace(1) %out, align 4
  ret void
}

