; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_ashr_i32 code:s_ashr_i64 code:s_bfe_i32 code:s_bfe_i64 code:s_bfe_u32 code:s_mul_i32 code:s_mulk_i32 code:s_sub_i32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:srem op:trunc op:zext pass:required right:-O0 right:SelectionDAG right:gfx1200 stem:add stem:and stem:ashr stem:bfe stem:mul stem:mulk stem:sub type:32 type:odd use:srem>zext use:trunc>srem
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3781900015779906992
; launch-arg: 00000000*4
; launch-arg: 00670000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i24
  %v1 = srem i24 %v0, 875
  %v2 = zext i24 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

