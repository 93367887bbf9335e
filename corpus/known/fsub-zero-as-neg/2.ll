; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fadd op:fsub pass:required right:GlobalISel right:gfx1200 stem:add type:float use:fsub>fadd use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14344553308308118088
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(float %b, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub float 0.0, %b
  %v1 = fadd float %v0, %v0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

