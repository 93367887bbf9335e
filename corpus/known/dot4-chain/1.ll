; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:s_bfe_u32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_bfe_u32 edit:s_lshr_b32 edit:s_mul_i32 edit:s_or_b32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:mul op:or pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:bfe stem:dot4 stem:perm type:8 use:mul>add use:mul>or use:or>add
; launch-lanes: 1
; launch-seed: 6309985431139243487
; launch-arg: 01
; launch-arg: 00000000*4
; launch-arg: 80
; launch-arg: 80

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = mul i8 %arg0, %a
  %v1 = or i8 %v0, %b
  %v2 = add i8 %v0, %v1
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

