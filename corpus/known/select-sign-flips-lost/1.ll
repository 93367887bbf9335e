; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: select-sign-flips-lost
; title: [AMDGPU] wrong code for a select over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_and_b32 edit:s_cmp_eq_u32 edit:s_cselect_b32 edit:s_mov_b64 edit:s_xor_b64 edit:v_mov_b64 fails:-O2 fails:SelectionDAG op:select op:trunc op:xor pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 type:64 use:trunc>select use:xor>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6986696322406152980
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = trunc i64 %arg0 to i1
  %v1 = xor i64 %a, -9223372036854775808
  %v2 = xor i64 %b, -9223372036854775808
  %v3 = select i1 %v0, i64 %v1, i64 %v2
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

