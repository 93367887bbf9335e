; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1033 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: a3f81093e0
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_mul_i32 edit:s_or_b32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:and op:mul op:or op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4 stem:perm type:32 use:and>mul use:mul>add use:mul>or use:or>add use:zext>mul
; launch-lanes: 1
; launch-seed: 4718524755850203176
; launch-arg: 00000000*64
; launch-arg: 1f000000
; launch-arg: 9b000000
; launch-arg: 00000000
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %d, i8 %a2) {
entry:
  %v0 = and i32 %b, 255
  %v1 = mul i32 %v0, %v0
  %v2 = or i32 %c, %v1
  %v3 = and i32 %d, 255
  %v4 = zext i8 %a2 to i32
  %v5 = mul i32 %v3, %v4
  %v6 = add i32 %v2, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

