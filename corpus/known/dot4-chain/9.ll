; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:lshr op:mul op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:32 use:lshr>add use:mul>add use:mul>lshr use:zext>mul
; launch-lanes: 1
; launch-seed: 15706991748060447938
; launch-arg: 00
; launch-arg: 00000000*64
; launch-arg: 00
; launch-arg: 01000000

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, i8 %a, i32 %b) {
entry:
  %v0 = zext i8 %arg0 to i32
  %v1 = zext i8 %a to i32
  %v2 = mul i32 %v1, %v0
  %v3 = lshr i32 %v2, %b
  %v4 = add i32 %v3, %v2
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

