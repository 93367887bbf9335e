; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 -global-isel -amdgpu-use-divergent-register-indexing < %s
; wavefuzz-format: 2
; id: gisel-movrel-index
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:s_movrels_b64 edit:s_and_saveexec_b64 edit:s_cbranch_execnz edit:s_lshl_b32 edit:s_mov_b64 edit:s_movrels_b32 edit:s_movrels_b64 edit:s_or_saveexec_b64 edit:s_xor_b64 edit:v_accvgpr_read_b32 edit:v_accvgpr_write_b32 edit:v_cmp_eq_u32 edit:v_mov_b64 edit:v_readfirstlane_b32 edit:v_readlane_b32 edit:v_writelane_b32 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-amdgpu-use-divergent-register-indexing op:extractelement pass:amdgpu-annotate-uniform right:-O2 right:SelectionDAG stem:mov stem:movrels type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3403810365124632501
; launch-arg: 00000000*128
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = extractelement <2 x i64> <i64 1, i64 1>, i32 %a
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

