; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:s_lshr_b32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_ashr_i32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:ashr op:lshr op:mul op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:lshr stem:perm type:32 type:8 use:add>add use:ashr>lshr use:ashr>trunc use:lshr>trunc use:mul>add use:trunc>add use:trunc>mul
; launch-lanes: 1
; launch-seed: 14268956558534679036
; launch-arg: 00000000*16
; launch-arg: f1
; launch-arg: 00
; launch-arg: 00
; launch-arg: 57000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, i8 %b, i8 %c, i32 %d) {
entry:
  %v0 = ashr i32 %d, 24
  %v1 = trunc i32 %v0 to i8
  %v2 = mul i8 %b, %c
  %v3 = add i8 %v2, %v1
  %v4 = lshr i32 %v0, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = mul i8 %a, %v5
  %v7 = add i8 %v6, %v3
  store i8 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

