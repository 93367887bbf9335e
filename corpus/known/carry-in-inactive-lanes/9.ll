; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: carry-in-inactive-lanes
; title: [AMDGPU] wrong code for is.fpclass on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_and_b32 code:s_cmp_lg_u64 code:s_cmpk_lt_i32 code:s_cselect_b64 code:s_movk_i32 code:s_xor_b64 code:v_cmp_lt_u32_sdwa code:v_pk_sub_i16 edit:s_addc_u32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_nc_u32 edit:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:fabs op:fcmp op:is.fpclass op:sext pass:amdgpu-isel right:-O0 stem:addc stem:and stem:cmp stem:cmpk stem:cselect stem:movk stem:pk stem:sdwa stem:xor type:v1 type:v32 type:vhalf use:add>sext use:fabs>fcmp use:fcmp>add use:is.fpclass>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1119864216570229041
; launch-arg: 002d0000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %arg0)
  %v1 = fcmp uge <2 x half> %v0, <half 0xH7C00, half 0xH7C00>
  %v2 = call <2 x i1> @llvm.is.fpclass.v2f16(<2 x half> %arg0, i32 264)
  %v3 = add <2 x i1> %v1, %v2
  %v4 = sext <2 x i1> %v3 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
declare <2 x i1> @llvm.is.fpclass.v2f16(<2 x half>, i32)
