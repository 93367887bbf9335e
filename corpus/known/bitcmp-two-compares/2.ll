; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx909 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: bitcmp-two-compares
; title: [AMDGPU] peephole-opt miscompiles a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_u64 code:s_bitcmp0_b64 code:s_cselect_b32 edit:s_and_b64 edit:s_bitcmp0_b64 edit:s_cmp_eq_u64 edit:s_cmp_lg_u64 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:icmp op:sext op:zext pass:peephole-opt right:-O0 right:SelectionDAG stem:bfe stem:bitcmp0 stem:cselect type:64 use:and>icmp use:icmp>sext use:icmp>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2127636861100313286
; launch-arg: 00000000*2
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = and i64 %arg0, 4611686018427387904
  %v1 = icmp eq i64 %v0, 4611686018427387904
  %v2 = icmp ne i64 %v0, 4611686018427387904
  %v3 = zext i1 %v1 to i64
  %v4 = sext i1 %v2 to i64
  store i64 %v3, ptr addrspace(1) %out2, align 8
  store i64 %v4, ptr addrspace(1) %out3, align 8
  ret void
}

