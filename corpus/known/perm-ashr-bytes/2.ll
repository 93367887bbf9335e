; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:s_and_b32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_ashr_i32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:ashr op:mul op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:and stem:dot4 stem:perm type:32 type:8 use:add>add use:ashr>ashr use:ashr>trunc use:mul>add use:trunc>mul
; launch-lanes: 1
; launch-seed: 1352291446554170888
; launch-arg: b7000000
; launch-arg: 00000000*16
; launch-arg: 00
; launch-arg: ff

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i8 %a, i8 %b) {
entry:
  %v0 = ashr i32 %arg0, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = mul i8 %v1, %v1
  %v3 = add i8 %a, %v2
  %v4 = ashr i32 %v0, 16
  %v5 = trunc i32 %v4 to i8
  %v6 = mul i8 %v5, %b
  %v7 = add i8 %v6, %v3
  store i8 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

