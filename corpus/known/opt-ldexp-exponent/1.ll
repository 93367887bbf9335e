; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2
; wavefuzz-format: 2
; id: opt-ldexp-exponent
; title: [AMDGPU] instcombine miscompiles ldexp
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:v_ldexp_f64 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:ldexp pass:instcombine stem:ldexp type:double
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9970965503078283113
; launch-arg: 00000000*4
; launch-arg: 01000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = call double @llvm.ldexp.f64.i8(double %a, i8 -106)
  store double %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.ldexp.f64.i8(double, i8)
