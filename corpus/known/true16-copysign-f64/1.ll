; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -mattr=+wavefrontsize64 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: true16-copysign-f64
; title: [AMDGPU] wrong code for copysign on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 code:s_cmp_eq_u32 code:s_cmp_gt_i32 code:s_cmp_lg_u32 code:s_cmp_lt_i32 code:s_cselect_b32 code:s_cselect_b64 code:s_lshl_b32 code:s_lshr_b32 code:s_lshr_b64 code:s_max_i32 code:s_min_i32 code:s_or_b32 code:s_sub_i32 code:v_bfi_b32 code:v_cndmask_b32 code:v_lshrrev_b32 code:v_mov_b16 code:v_readfirstlane_b32 fails:-O0 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:copysign op:fptrunc pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx900 right:gfx950 stem:add stem:and stem:bfi stem:cmp stem:cndmask stem:cselect stem:lshl stem:lshr stem:lshrrev stem:max stem:min stem:mov stem:or stem:readfirstlane stem:sub type:double use:copysign>fptrunc wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9574584693542327308
; launch-arg: 00000000*32
; launch-arg: 00000000 000000bf 00000000*126
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, double %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v2 = load double, ptr addrspace(1) %v1, align 8
  %v3 = call double @llvm.copysign.f64(double %a, double %v2)
  %v4 = fptrunc double %v3 to half
  %v5 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  store half %v4, ptr addrspace(1) %v5, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare double @llvm.copysign.f64(double, double)
