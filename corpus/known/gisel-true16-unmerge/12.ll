; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float compare on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_xor_b32 code:v_cmp_eq_f16 code:v_cndmask_b32 edit:s_xor_b32 edit:v_mov_b16 edit:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fcmp op:fneg op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:cmp stem:cndmask stem:xor type:v32 type:vhalf use:fcmp>zext use:fneg>fcmp use:zero>fcmp
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8363242256545206212
; launch-arg: 000000fc
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fneg <2 x half> %arg0
  %v1 = fcmp oeq <2 x half> %v0, <half 0.0, half 0.0>
  %v2 = zext <2 x i1> %v1 to <2 x i32>
  store <2 x i32> %v2, ptr addrspace(1) %out2, align 2
  ret void
}

