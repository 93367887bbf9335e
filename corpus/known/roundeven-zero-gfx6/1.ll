; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx600 < %s
; wavefuzz-format: 2
; id: roundeven-zero-gfx6
; title: [AMDGPU] wrong code for roundeven on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_brev_b32 code:v_add_f64 code:v_bfi_b32 code:v_cmp_gt_f64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG op:roundeven pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:bfi stem:brev stem:cmp stem:cndmask type:double wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9993025483086838533
; launch-arg: 00000000*4
; launch-arg: 00000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out, double %a) {
entry:
  %v0 = call double @llvm.roundeven.f64(double %a)
  store double %v0, ptr addrspace(1) %out, align 8
  ret void
}

declare double @llvm.roundeven.f64(double)
