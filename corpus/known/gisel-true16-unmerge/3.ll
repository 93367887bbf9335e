; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: 87ba568202
; title: [AMDGPU][GlobalISel] wrong code for a cast on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 edit:s_and_b32 edit:v_mov_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:bitcast op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:and type:32 type:v32 use:bitcast>zext
; launch-lanes: 1
; launch-seed: 10283362745116298871
; launch-arg: 20000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = bitcast i32 %arg0 to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

