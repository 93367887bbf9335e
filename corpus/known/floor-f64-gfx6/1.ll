; RUN: llc -mtriple=amdgcn -mcpu=tahiti < %s
; wavefuzz-format: 2
; id: floor-f64-gfx6
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f64 code:v_cmp_class_f64 code:v_cndmask_b32 code:v_fract_f64 code:v_min_f64 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG op:floor pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:cmp stem:cndmask stem:fract stem:min type:double
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14307269161804235005
; launch-arg: 00000000*128
; launch-arg: 68000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = call double @llvm.floor.f64(double %a)
  store double %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.floor.f64(double)
