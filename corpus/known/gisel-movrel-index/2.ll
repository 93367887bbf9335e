; RUN: llc -mtriple=amdgcn-amd-amdhsa -global-isel -O2 -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: gisel-movrel-index
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_movreld_b64 edit:s_movreld_b64 edit:v_cmp_eq_u32 edit:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement pass:amdgpu-annotate-uniform right:SelectionDAG stem:movreld type:v64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11832831015090293210
; launch-arg: 00000000*16
; launch-arg: 00000000*16
; launch-arg: 6e000000 00000000
; launch-arg: 04000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, <8 x i64> %v, i64 %x, i32 %a) {
entry:
  %v0 = insertelement <8 x i64> %v, i64 %x, i32 %a
  store <8 x i64> %v0, ptr addrspace(1) %out, align 64
  ret void
}

