; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_lshr_b32 edit:s_mul_i32 edit:s_or_b32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:lshr op:mul op:or op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:32 use:lshr>mul use:mul>add use:mul>or use:or>add use:zext>mul
; launch-lanes: 1
; launch-seed: 14779687049033377396
; launch-arg: 00000000*64
; launch-arg: f4
; launch-arg: 0000007f
; launch-arg: 007f0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, i32 %b, i32 %c) {
entry:
  %v0 = zext i8 %a to i32
  %v1 = lshr i32 %b, 24
  %v2 = mul i32 %v1, %v0
  %v3 = or i32 %v2, %c
  %v4 = add i32 %v3, %v2
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

