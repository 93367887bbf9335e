; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel -amdgpu-sched-strategy=iterative-ilp < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_i64 code:s_cmp_lt_u32 code:s_cselect_b32 code:v_mov_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx950 flag:-amdgpu-sched-strategy=iterative-ilp op:icmp op:select op:sext op:shl op:trunc pass:required right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 stem:bfe stem:cmp stem:cselect stem:mov type:128 type:32 type:64 use:icmp>select use:shl>trunc use:trunc>select use:trunc>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6391110204060102497
; launch-arg: 00000000*1024
; launch-arg: 00000000 01000000
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 43000000 00000000*3
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %arg1, i128 %a, i64 %b, i128 %d, i128 %a2, i128 %b2, i32 %c) {
entry:
  %v0 = shl i128 %a, %d
  %v1 = icmp ugt i128 %a2, %b2
  %v2 = trunc i128 %v0 to i32
  %v3 = select i1 %v1, i32 %c, i32 %v2
  %v4 = trunc i64 %arg1 to i48
  store i64 %b, ptr addrspace(1) %out, align 8
  %v6 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store i32 %v3, ptr addrspace(1) %v6, align 4
  %v8 = sext i48 %v4 to i64
  %v9 = getelementptr i8, ptr addrspace(1) %out, i32 40
  store i64 %v8, ptr addrspace(1) %v9, align 8
  ret void
}

