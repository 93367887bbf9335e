; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -O1 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; signature: backend:amdgcn edit:v_add_f32 edit:v_add_nc_u32 edit:v_ashrrev_i32 edit:v_bfe_i32 edit:v_cmp_ge_f32 edit:v_cndmask_b32 edit:v_cvt_i32_f32 edit:v_rcp_f32 edit:v_trunc_f32 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sdiv pass:amdgpu-codegenprepare right:-O0 right:-O2 type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4254303823229542007
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = sdiv i64 -1, -1
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

