; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -amdgpu-ir-lower-kernel-arguments=0 < %s
; wavefuzz-format: 2
; id: odd-vector-kernarg
; title: [AMDGPU] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_andn2_b32 code:s_bfe_u32 code:s_lshl_b32 code:s_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-amdgpu-ir-lower-kernel-arguments=0 pass:required right:GlobalISel stem:and stem:andn2 stem:bfe stem:lshl stem:or
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14459270192365056486
; launch-arg: 00000000*4
; launch-arg: 00005300

define amdgpu_kernel void @v2i15_arg(ptr addrspace(1) %out, <2 x i15> %in) {
entry:
  store <2 x i15> %in, ptr addrspace(1) %out, align 4
  ret void
}

