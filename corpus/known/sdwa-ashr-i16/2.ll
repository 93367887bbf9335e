; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: c51fff77c1
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:s_and_b32 code:v_add_u16 code:v_add_u32_sdwa code:v_cmp_ne_u32_sdwa code:v_cndmask_b32 edit:v_add_u32 edit:v_add_u32_sdwa edit:v_cmp_ne_u32 edit:v_cmp_ne_u32_sdwa fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:add op:ashr op:icmp op:sext pass:si-peephole-sdwa right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:and stem:cmp stem:cndmask stem:sdwa type:16 use:add>add use:add>icmp use:ashr>add use:icmp>sext use:sext>add
; launch-lanes: 1
; launch-seed: 1438658889367908543
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00800000 00000000*31

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = add i16 %v1, %a
  %v3 = icmp ult i16 %v2, %a
  %v4 = sext i1 %v3 to i16
  %v5 = add i16 %v4, %v2
  store i16 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

