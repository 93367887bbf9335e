; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a cast on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 edit:s_and_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:bitcast op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and type:32 type:v32 use:bitcast>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1837953544006222435
; launch-arg: e2000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out) {
entry:
  %v0 = bitcast i32 %arg0 to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out, align 8
  ret void
}

