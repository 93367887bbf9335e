; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fract_f64 code:v_max_f64 edit:v_add_f64 edit:v_floor_f64 edit:v_fract_f64 edit:v_min_f64 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:floor op:fsub op:maximumnum op:minnum pass:amdgpu-codegenprepare right:-O0 stem:fract stem:max type:double use:floor>fsub use:fsub>minnum use:maximumnum>floor use:maximumnum>fsub use:zero>maximumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1558481604110850099
; launch-arg: 00000000*128
; launch-arg: 00000000 0000f07f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = call double @llvm.maximumnum.f64(double %a, double 0.0)
  %v1 = call double @llvm.floor.f64(double %v0)
  %v2 = fsub double %v0, %v1
  %v3 = call double @llvm.minnum.f64(double %v2, double 0x3FEFFFFFFFFFFFFF)
  store double %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.floor.f64(double)
declare double @llvm.maximumnum.f64(double, double)
declare double @llvm.minnum.f64(double, double)
