; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for fpext on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_xor_b32 code:v_cvt_f32_f16 edit:s_xor_b32 edit:v_mov_b16 edit:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fneg op:fpext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:cvt stem:xor type:vfloat use:fpext>fneg
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11798240873574304799
; launch-arg: 00580000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fpext <2 x half> %arg0 to <2 x float>
  %v1 = fneg <2 x float> %v0
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

