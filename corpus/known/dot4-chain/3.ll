; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 8d30e2685b
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198412
; signature: backend:amdgcn code:s_and_b32 code:v_dot4_u32_u8 code:v_perm_b32 edit:s_add_i32 edit:s_and_b32 edit:s_lshr_b32 edit:s_lshr_b64 edit:s_mul_i32 edit:s_sub_i32 edit:v_dot4_u32_u8 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:mul op:sub pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:and stem:dot4 stem:perm type:8 use:mul>add use:mul>sub use:sub>add
; launch-lanes: 1
; launch-seed: 308424179350613976
; launch-arg: 00000000*4
; launch-arg: 00
; launch-arg: 0b
; launch-arg: 00
; launch-arg: fa
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %c, i8 %d, i8 %a2, i8 %b2, i8 %a) {
entry:
  %v0 = mul i8 %d, %b2
  %v1 = sub i8 %c, %v0
  %v2 = mul i8 %a, %a2
  %v3 = add i8 %v2, %v1
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

