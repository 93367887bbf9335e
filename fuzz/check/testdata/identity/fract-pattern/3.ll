; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9265416196413547083
; launch-arg: 00000000*4
; launch-arg: 00000000 0000f4ff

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
