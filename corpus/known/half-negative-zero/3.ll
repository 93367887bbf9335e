; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:shufflevector pass:required right:GlobalISel stem:and type:vhalf use:zero>shufflevector wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 297137169402697432
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = shufflevector <2 x half> %a, <2 x half> <half -0.0, half -0.0>, <2 x i32> <i32 0, i32 2>
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

