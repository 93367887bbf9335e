; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_mul_i32 edit:s_sub_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:and op:mul op:sub op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:32 use:and>mul use:mul>add use:mul>sub use:sub>add use:zext>mul
; launch-lanes: 1
; launch-seed: 14829871078996607522
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 80
; launch-arg: fd000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i8 %c, i32 %d, i32 %a2) {
entry:
  %v0 = zext i8 %c to i32
  %v1 = and i32 %d, 255
  %v2 = mul i32 %v0, %v1
  %v3 = sub i32 %a2, %v2
  %v4 = and i32 %a, 255
  %v5 = and i32 %b, 255
  %v6 = mul i32 %v4, %v5
  %v7 = add i32 %v6, %v3
  store i32 %v7, ptr addrspace(1) %out2, align 2
  ret void
}

