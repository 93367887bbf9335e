; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4c_i32_i8 code:v_perm_b32 edit:s_add_i32 edit:s_ashr_i32 edit:s_mul_i32 edit:s_sext_i32_i16 edit:s_sub_i32 edit:v_dot4c_i32_i8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:ashr op:mul op:sext op:sub pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4c stem:perm type:16 type:32 use:ashr>mul use:ashr>sext use:mul>add use:mul>sub use:sext>mul use:sub>add
; launch-lanes: 1
; launch-seed: 1867925309216933057
; launch-arg: 00000000*64
; launch-arg: df000000
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i16 %b, i32 %d, i32 %a2) {
entry:
  %v0 = ashr i32 %d, 24
  %v1 = ashr i16 %b, 8
  %v2 = sext i16 %v1 to i32
  %v3 = mul i32 %v0, %v2
  %v4 = sub i32 %v3, %a
  %v5 = ashr i32 %a2, 24
  %v6 = mul i32 %v5, %v5
  %v7 = add i32 %v4, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

