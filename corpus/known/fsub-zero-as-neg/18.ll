; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1011 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for ldexp on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_ldexp_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fsub op:ldexp pass:required right:GlobalISel stem:ldexp type:float use:fsub>ldexp use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9827204806876379173
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = fsub float 0.0, %arg0
  %v1 = call float @llvm.ldexp.f32.i32(float %v0, i32 %a)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.ldexp.f32.i32(float, i32)
