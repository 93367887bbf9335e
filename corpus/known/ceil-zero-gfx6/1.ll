; RUN: llc -mtriple=amdgcn -mcpu=tahiti < %s
; wavefuzz-format: 2
; id: ceil-zero-gfx6
; title: [AMDGPU] wrong code for ceil on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addk_i32 code:s_and_b32 code:s_and_b64 code:s_andn2_b64 code:s_bfe_u32 code:s_cmp_gt_i32 code:s_cmp_lt_i32 code:s_cselect_b32 code:s_lshr_b64 code:v_add_f64 code:v_cmp_gt_f64 code:v_cmp_lg_f64 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG op:ceil pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:addk stem:and stem:andn2 stem:bfe stem:cmp stem:cselect stem:lshr type:double wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13634129822019870326
; launch-arg: 00000000*4
; launch-arg: 00000000 00000080

define amdgpu_kernel void @fceil_f64(ptr addrspace(1) %out, double %x) {
entry:
  %v0 = call double @llvm.ceil.f64(double %x)
  store double %v0, ptr addrspace(1) %out, align 8
  ret void
}

declare double @llvm.ceil.f64(double)
