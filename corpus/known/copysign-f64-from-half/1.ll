; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: copysign-f64-from-half
; title: [AMDGPU] wrong code for maximum on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfi_b32 code:v_cmp_u_f64 code:v_cndmask_b32 code:v_max_f64 fails:-O2 fails:SelectionDAG fails:gfx1100 op:copysign op:fpext op:maximum pass:required right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:bfi stem:cmp stem:cndmask stem:max type:double use:copysign>maximum use:fpext>copysign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8922337370554701958
; launch-arg: 00d90000 00000000*3
; launch-arg: 00000000*4
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = load half, ptr addrspace(1) %in, align 2
  %v1 = fpext half %v0 to double
  %v2 = call double @llvm.copysign.f64(double 1.0, double %v1)
  %v3 = call double @llvm.maximum.f64(double %v2, double %a)
  store double %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.copysign.f64(double, double)
declare double @llvm.maximum.f64(double, double)
