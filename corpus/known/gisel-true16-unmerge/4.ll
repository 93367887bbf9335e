; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: b8d84891ed
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_lshr_b32 code:s_pack_ll_b32_b16 edit:s_add_i32 edit:s_and_b32 edit:s_lshr_b32 edit:s_pack_ll_b32_b16 edit:v_mov_b16 edit:v_pk_add_u16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:add op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:and stem:lshr stem:pack type:v16 type:v32 use:add>zext
; launch-lanes: 1
; launch-seed: 623604861697666027
; launch-arg: 00000000*128
; launch-arg: f8000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, <2 x i16> %b) {
entry:
  %v0 = add <2 x i16> %a, %b
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

