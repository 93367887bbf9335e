; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement pass:required right:GlobalISel stem:and type:vhalf use:zero>insertelement wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8920252774604777867
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = insertelement <2 x half> %a, half -0.0, i32 1
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

