; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for rint on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_rndne_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fsub op:rint pass:required right:GlobalISel right:gfx1200 stem:rndne type:float use:fsub>rint use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8614724724836251992
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.rint.f32(float %v0)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.rint.f32(float)
