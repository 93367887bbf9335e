; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-fsub-zero
; title: [AMDGPU][GlobalISel] wrong code for minnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_num_f32 code:v_min_num_f32 edit:v_sub_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:fsub op:minnum pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:max stem:min type:float use:fsub>minnum use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10134612888479263564
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.minnum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.minnum.f32(float, float)
