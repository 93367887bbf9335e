; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 6216efeb91
; title: [AMDGPU] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/209711
; signature: backend:amdgcn edit:v_add_nc_u32 edit:v_and_b32 edit:v_cmp_ge_f32 edit:v_cndmask_b32 edit:v_cvt_u32_f32 edit:v_fmac_f32 edit:v_mul_f32 edit:v_rcp_f32 edit:v_trunc_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:lshr op:or op:trunc op:udiv op:zext pass:amdgpu-isel right:-O0 type:32 type:odd use:lshr>udiv use:or>lshr use:trunc>or use:udiv>zext
; launch-lanes: 1
; launch-seed: 6747451877895586780
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = trunc i32 %arg0 to i24
  %v1 = or i24 %v0, -65536
  %v2 = lshr i24 %v1, 16
  %v3 = udiv i24 -2, %v2
  %v4 = zext i24 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

