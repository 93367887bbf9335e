; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12085087848145950564
; launch-arg: 00000000*4
; launch-arg: 00000000 0000f77f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fcmp uno double %a, 0.0
  %v1 = call double @llvm.floor.f64(double %a)
  %v2 = fsub double %a, %v1
  %v3 = call double @llvm.minnum.f64(double %v2, double 0x3FEFFFFFFFFFFFFF)
  %v4 = select i1 %v0, double %a, double %v3
  store double %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.floor.f64(double)
declare double @llvm.minnum.f64(double, double)
