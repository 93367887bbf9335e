; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on double
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10860711962240870456
; launch-arg: 00000000 0000f4ff
; launch-arg: 00000000*128

define amdgpu_kernel void @k(double %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fcmp uno double %arg0, 0.0
  %v1 = call double @llvm.floor.f64(double %arg0)
  %v2 = fsub double %arg0, %v1
  %v3 = call double @llvm.minimum.f64(double %v2, double 0x3FEFFFFFFFFFFFFF)
  %v4 = select i1 %v0, double %arg0, double %v3
  store double %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.floor.f64(double)
declare double @llvm.minimum.f64(double, double)
