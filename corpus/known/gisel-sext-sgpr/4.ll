; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_ashr_i32 code:s_ashr_i64 code:s_bfe_i32 code:s_bfe_i64 code:s_bfe_u32 code:s_mov_b64 code:s_mul_i32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:sdiv op:trunc op:zext pass:required right:-O0 right:SelectionDAG right:gfx1200 stem:add stem:and stem:ashr stem:bfe stem:mov stem:mul type:32 type:odd use:sdiv>zext use:trunc>sdiv
; launch-lanes: 1
; launch-seed: 15702402462656506762
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i17
  %v1 = sdiv i17 %v0, 14
  %v2 = zext i17 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

