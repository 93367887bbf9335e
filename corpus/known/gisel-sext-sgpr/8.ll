; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_bfe_i64 code:s_cmp_lg_u32 code:s_cselect_b32 code:s_sub_u32 code:s_subb_u32 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:mul op:sdiv pass:required right:-O2 right:SelectionDAG stem:bfe stem:cmp stem:cselect stem:sub stem:subb type:64 use:mul>sdiv
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15550391641172273172
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = mul i64 %a, 16
  %v1 = sdiv exact i64 %v0, -16
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

