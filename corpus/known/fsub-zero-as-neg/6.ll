; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fadd op:fmul pass:required right:GlobalISel right:gfx1200 stem:add type:float use:fadd>fadd use:fmul>fadd use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14986537494028791629
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fmul float -1.0, %a
  %v1 = fadd float 0.0, %v0
  %v2 = fadd float %v1, %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

