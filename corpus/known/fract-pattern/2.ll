; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fract_f64 edit:s_and_b64 edit:v_add_f64 edit:v_cmp_o_f64 edit:v_cmp_u_f64 edit:v_cndmask_b32 edit:v_floor_f64 edit:v_fract_f64 edit:v_min_f64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:floor op:fsub op:minimum op:select pass:amdgpu-codegenprepare right:-O0 stem:fract type:double use:fcmp>select use:floor>fsub use:fsub>minimum use:minimum>select use:zero>fcmp wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9798204860977353971
; launch-arg: 00000000*128
; launch-arg: 00000000 0000f77f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fcmp ord double %a, 0.0
  %v1 = call double @llvm.floor.f64(double %a)
  %v2 = fsub double %a, %v1
  %v3 = call double @llvm.minimum.f64(double %v2, double 0x3FEFFFFFFFFFFFFF)
  %v4 = select i1 %v0, double %v3, double %a
  store double %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.floor.f64(double)
declare double @llvm.minimum.f64(double, double)
