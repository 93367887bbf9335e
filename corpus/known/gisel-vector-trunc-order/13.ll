; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:call op:shufflevector op:trunc pass:required right:SelectionDAG stem:and type:v32 use:and>shufflevector use:shufflevector>trunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11346997450482061764
; launch-arg: 00000000*4
; launch-arg: 01000000 00000000
; launch-arg: ff000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %b, <2 x i32> %a) {
entry:
  %v0 = call <3 x i16> @f1(<2 x i32> %b, <2 x i32> %a)
  store <3 x i16> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

define internal <3 x i16> @f1(<2 x i32> %arg0, <2 x i32> %arg1) noinline {
entry:
  %v0 = and <2 x i32> %arg1, %arg0
  %v1 = shufflevector <2 x i32> %v0, <2 x i32> <i32 0, i32 0>, <3 x i32> <i32 1, i32 0, i32 0>
  %v2 = trunc <3 x i32> %v1 to <3 x i16>
  ret <3 x i16> %v2
}

