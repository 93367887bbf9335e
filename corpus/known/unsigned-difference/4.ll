; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 3336d88177
; title: [AMDGPU] wrong code for a shift over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_ashr_i32 code:s_lshr_b64 code:s_or_b32 code:s_sub_u32 code:s_subb_u32 code:s_xor_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:lshr op:or op:select op:sub pass:required right:GlobalISel stem:ashr stem:lshr stem:or stem:sub stem:subb stem:xor type:64 use:icmp>select use:lshr>icmp use:lshr>sub use:or>icmp use:or>sub use:sub>select
; launch-lanes: 1
; launch-seed: 6608545513119166413
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = lshr i64 %a, 1
  %v1 = or i64 %b, -2
  %v2 = sub i64 %v0, %v1
  %v3 = sub i64 %v1, %v0
  %v4 = icmp ule i64 %v0, %v1
  %v5 = select i1 %v4, i64 %v3, i64 %v2
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

