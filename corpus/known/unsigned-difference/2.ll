; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 32a4540f4e
; title: [AMDGPU] wrong code for a select over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_ashr_i32 code:s_or_b32 code:s_sub_u32 code:s_subb_u32 code:s_xor_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:or op:select op:sub pass:required right:GlobalISel stem:add stem:addc stem:ashr stem:or stem:sub stem:subb stem:xor type:64 use:icmp>select use:or>icmp use:or>sub use:sub>select
; launch-lanes: 1
; launch-seed: 16522394117265385692
; launch-arg: 00000000*4
; launch-arg: 00000000 000000ea

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = or i64 %a, 1
  %v1 = sub i64 1, %v0
  %v2 = sub i64 %v0, 1
  %v3 = icmp uge i64 1, %v0
  %v4 = select i1 %v3, i64 %v1, i64 %v2
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

