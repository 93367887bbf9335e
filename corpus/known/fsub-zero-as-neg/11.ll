; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fptrunc on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f16_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fptrunc op:fsub pass:required right:GlobalISel right:gfx1200 stem:cvt type:float use:fsub>fptrunc use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3385824728371365099
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = fptrunc float %v0 to half
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

