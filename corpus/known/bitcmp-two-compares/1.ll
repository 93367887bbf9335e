; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 76aa94fb6d
; title: [AMDGPU] peephole-opt miscompiles a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bitcmp0_b32 code:s_cselect_b32 edit:s_and_b32 edit:s_bitcmp0_b32 edit:s_cmp_eq_u32 edit:s_cmp_lg_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:insertelement pass:peephole-opt right:-O0 right:GlobalISel stem:bitcmp0 stem:cselect type:32 type:v64 use:and>insertelement
; launch-lanes: 1
; launch-seed: 2553729982701361291
; launch-arg: 00000000
; launch-arg: 00000000*256
; launch-arg: 00000000*4
; launch-arg: 75000000 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, <2 x i64> %a, i64 %b) {
entry:
  %v0 = and i32 %arg0, 1
  %v1 = insertelement <2 x i64> %a, i64 %b, i32 %v0
  store <2 x i64> %v1, ptr addrspace(1) %out2, align 16
  ret void
}

