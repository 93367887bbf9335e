; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_subb_u32 code:s_xor_b64 code:v_sub_co_u32 edit:s_and_b32 edit:s_cselect_b32 edit:s_subb_u32 edit:s_xor_b32 edit:v_cndmask_b32 edit:v_sub_nc_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:extractvalue op:icmp op:select op:sext op:usub.with.overflow pass:amdgpu-isel right:-O0 right:GlobalISel stem:sub stem:subb stem:xor type:32 use:extractvalue>select use:icmp>sext use:select>icmp use:sext>add use:usub.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 9430920260599683996
; launch-arg: 00000040
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %b, i32 %a) {
entry:
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %b, i32 %arg0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  %v2 = select i1 %v1, i32 2, i32 0
  %v3 = icmp ne i32 %v2, 2
  %v4 = sext i1 %v3 to i32
  %v5 = add i32 %a, %v4
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
