; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:flat_atomic_cmpswap_b32 code:global_atomic_cmpswap_b32 code:s_and_b32 code:s_lshl_b32 code:v_add_nc_u16 code:v_bfi_b32 code:v_lshl_add_u32 code:v_lshrrev_b32 code:v_mov_b16 fails:-O0 fails:GlobalISel fails:gfx1100 fails:gfx1200 op:add op:atomic.add op:atomicrmw op:bitcast pass:required right:-O2 right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 space:0 stem:add stem:and stem:bfi stem:lshl stem:lshrrev stem:mov type:16 type:64 use:add>atomicrmw use:atomicrmw>add use:bitcast>atomicrmw
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17072186335982662196
; launch-arg: 00000000*768
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %counters) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %counters to ptr
  %v1 = load i16, ptr addrspace(1) %in, align 2
  %v2 = atomicrmw add ptr %v0, i16 %v1 syncscope("agent") seq_cst, align 2
  %v3 = add i16 %v2, %v1
  %v4 = atomicrmw add ptr addrspace(1) %counters, i16 %v3 monotonic, align 2
  ret void
}

