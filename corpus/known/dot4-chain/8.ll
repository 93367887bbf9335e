; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:s_and_b32 code:s_mul_i32 code:s_sub_i32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_bfe_u32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:lshr op:mul op:sub op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:and stem:dot4 stem:mul stem:perm stem:sub type:32 use:lshr>mul use:mul>add use:mul>sub use:sub>add use:sub>lshr use:zext>mul
; launch-lanes: 1
; launch-seed: 6667826867317089736
; launch-arg: 00000000*64
; launch-arg: 80000000
; launch-arg: 00
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i8 %b, i8 %c) {
entry:
  %v0 = zext i8 %b to i32
  %v1 = zext i8 %b to i32
  %v2 = mul i32 %v0, %v1
  %v3 = sub i32 %v2, %a
  %v4 = zext i8 %c to i32
  %v5 = lshr i32 %v3, 24
  %v6 = mul i32 %v4, %v5
  %v7 = add i32 %v3, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

