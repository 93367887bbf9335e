; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_lshl1_add_u32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:mul op:shl pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:8 use:mul>add use:shl>mul
; launch-lanes: 1
; launch-seed: 9113866718141254159
; launch-arg: 00000000*4
; launch-arg: 00
; launch-arg: 00
; launch-arg: 00
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %b, i8 %c, i8 %d) {
entry:
  %v0 = mul i8 %a, %c
  %v1 = shl i8 %d, 1
  %v2 = mul i8 %b, %v1
  %v3 = add i8 %v2, %v0
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

