; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: ldexp-constant-i64
; title: [AMDGPU] wrong code for ldexp on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ldexp pass:early-cse type:float
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14869518904102567128
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call float @llvm.ldexp.f32.i64(float 1.0, i64 1148419010941939840)
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.ldexp.f32.i64(float, i64)
