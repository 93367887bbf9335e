; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for ceil on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_ceil_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:ceil op:fadd op:fneg pass:required right:GlobalISel right:gfx1200 stem:ceil type:float use:fadd>ceil use:fneg>fadd use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2940990643130397052
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fneg float %a
  %v1 = fadd float %v0, 0.0
  %v2 = call float @llvm.ceil.f32(float %v1)
  store float %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.ceil.f32(float)
