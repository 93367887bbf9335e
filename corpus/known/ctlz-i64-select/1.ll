; RUN: llc -mtriple=amdgcn-amd-amdhsa -O2 -mcpu=gfx700 < %s
; wavefuzz-format: 2
; id: ctlz-i64-select
; title: [AMDGPU] wrong code for a bit count over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_i32 code:v_ffbh_u32 code:v_min_u32 fails:-O0 fails:-O2 fails:SelectionDAG op:ctlz op:icmp op:select pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:ffbh stem:min type:64 use:ctlz>select use:icmp>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9695677957421146164
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %v0 = load i64, ptr addrspace(1) %in, align 2
  %v1 = icmp eq i64 %v0, 0
  %v2 = call i64 @llvm.ctlz.i64(i64 %v0, i1 true)
  %v3 = select i1 %v1, i64 64, i64 %v2
  store i64 %v3, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1)
