; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1150 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_ashr_i32 code:s_bfe_i64 code:s_xor_b32 code:v_add_u32 code:v_cvt_f32_i32 code:v_ffbh_i32 code:v_ldexp_f32 code:v_lshlrev_b64 code:v_min_u32 code:v_or_b32 code:v_sub_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:ashr op:br op:icmp op:phi op:shl op:sitofp pass:required right:SelectionDAG right:gfx1200 stem:add stem:ashr stem:bfe stem:cvt stem:ffbh stem:ldexp stem:lshlrev stem:min stem:or stem:sub stem:xor type:0 type:1 type:32 type:64 type:v32 use:ashr>sitofp use:icmp>br use:shl>ashr
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7918248862409962635
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: bb000000
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %arg2, i32 %arg3, <2 x i32> %a, ptr addrspace(1) %out2, <2 x i32> %d) {
entry:
  %v0 = shl i64 %arg2, 31
  %v1 = ashr i64 %v0, 31
  %v2 = sitofp i64 %v1 to float
  %v3 = load i32, ptr addrspace(1) %in, align 4
  %v4 = icmp eq i32 %v3, %arg3
  br i1 %v4, label %bb1, label %bb2
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v8 = phi <2 x i32> [ %a, %bb1 ], [ %d, %bb2 ]
  store float %v2, ptr addrspace(1) %out, align 2
  store <2 x i32> %v8, ptr addrspace(1) %out2, align 8
  ret void
}

