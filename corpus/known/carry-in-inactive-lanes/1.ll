; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 7694f9ba2d
; title: [AMDGPU] wrong code for a compare on i1
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_addc_u32 code:s_cmp_lg_u32 code:s_cselect_b64 code:s_xor_b64 code:v_cmp_ge_u32 edit:s_addc_u32 edit:s_cmp_lg_u64 edit:s_cselect_b64 edit:v_add_u32 edit:v_cndmask_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:sext pass:amdgpu-isel right:-O0 right:GlobalISel stem:addc stem:cmp stem:cselect stem:xor type:1 type:32 use:icmp>icmp use:icmp>sext
; launch-lanes: 1
; launch-seed: 16943556206774011038
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: fe000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %arg1, i32 %arg2, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = load i32, ptr addrspace(1) %in, align 2
  %v1 = icmp ule i32 %v0, %arg1
  %v2 = icmp ne i32 %arg2, %a
  %v3 = icmp eq i1 %v1, %v2
  %v4 = sext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 2
  ret void
}

