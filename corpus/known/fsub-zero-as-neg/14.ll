; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fsub on <8 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_pack_b32_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1200 fails:gfx900 fails:gfx950 op:fsub pass:required right:GlobalISel right:gfx1100 stem:lshr stem:pack type:vhalf use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3438497664357426773
; launch-arg: 00000000*256
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <8 x half> %a) {
entry:
  %v0 = fsub <8 x half> <half 0.0, half 0.0, half 0.0, half 0.0, half 0.0, half 0.0, half 0.0, half 0.0>, %a
  store <8 x half> %v0, ptr addrspace(1) %out2, align 16
  ret void
}

