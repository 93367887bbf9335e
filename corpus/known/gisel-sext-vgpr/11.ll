; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1013 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for fptoui on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32 code:v_cvt_u32_f64 code:v_floor_f64 code:v_fma_f64 code:v_mul_f64 code:v_trunc_f64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fptoui op:sext pass:required right:SelectionDAG stem:bfe stem:cvt stem:floor stem:fma stem:mul stem:trunc type:64 type:double use:fptoui>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5873869515832965587
; launch-arg: 00000000*128
; launch-arg: 00000000 0000f83f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fptoui double %a to i33
  %v1 = sext i33 %v0 to i64
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

