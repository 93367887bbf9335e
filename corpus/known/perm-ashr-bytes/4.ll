; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_ashr_i32 edit:s_lshr_b32 edit:s_mul_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:and op:ashr op:lshr op:mul pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:32 use:add>add use:and>mul use:ashr>lshr use:lshr>mul use:mul>add
; launch-lanes: 1
; launch-seed: 963958048033299903
; launch-arg: 00000000
; launch-arg: 49000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000076

define amdgpu_kernel void @k(i32 %a, i32 %b, ptr addrspace(1) %out2, i32 %c, i32 %d) {
entry:
  %v0 = ashr i32 %b, 8
  %v1 = and i32 %c, 255
  %v2 = mul i32 %v1, %v1
  %v3 = add i32 %a, %v2
  %v4 = lshr i32 %d, 24
  %v5 = lshr i32 %v0, 24
  %v6 = mul i32 %v4, %v5
  %v7 = add i32 %v3, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

