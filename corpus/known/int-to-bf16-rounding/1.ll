; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: int-to-bf16-rounding
; title: [AMDGPU] wrong code for sitofp on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_store_short_d16_hi code:v_add_u32 code:v_bfe_u32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_cvt_f32_i32 code:v_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sitofp pass:required stem:add stem:bfe stem:cmp stem:cndmask stem:cvt stem:or type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4680867896201084452
; launch-arg: 00000000*32
; launch-arg: 0f00407e

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sitofp i32 %a to bfloat
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

