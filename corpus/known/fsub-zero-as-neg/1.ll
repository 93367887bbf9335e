; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fsub op:maximumnum pass:required right:GlobalISel right:gfx1200 stem:max type:float use:fsub>maximumnum use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11054743453326142274
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 000000ff

define amdgpu_kernel void @k(float %a, ptr addrspace(1) %out, float %b) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.maximumnum.f32(float %b, float %v0)
  store float %v1, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
