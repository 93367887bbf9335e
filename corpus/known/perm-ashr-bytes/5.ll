; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_dot4c_i32_i8 code:v_perm_b32 edit:s_add_co_i32 edit:s_ashr_i32 edit:s_mul_i32 edit:s_sext_i32_i8 edit:v_dot4_i32_iu8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:ashr op:mul op:sext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4c stem:perm type:32 use:add>add use:ashr>ashr use:ashr>mul use:mul>add use:sext>mul
; launch-lanes: 1
; launch-seed: 9686319619694899248
; launch-arg: 00000080
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: f7

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i8 %d) {
entry:
  %v0 = ashr i32 %arg0, 16
  %v1 = ashr i32 %b, 24
  %v2 = ashr i32 %c, 24
  %v3 = mul i32 %v1, %v2
  %v4 = add i32 %v3, %a
  %v5 = sext i8 %d to i32
  %v6 = ashr i32 %v0, 24
  %v7 = mul i32 %v5, %v6
  %v8 = add i32 %v4, %v7
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

