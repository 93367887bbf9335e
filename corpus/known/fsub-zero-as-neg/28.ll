; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for rsq on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_rsq_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fsub op:rsq pass:required stem:rsq type:float use:fsub>rsq use:zero>fsub
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8729076873761980541
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.amdgcn.rsq.f32(float %v0)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.amdgcn.rsq.f32(float)
