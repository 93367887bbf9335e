; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_atomic_cmpswap_b32 code:s_and_b32 code:s_lshl_b32 code:v_add_nc_u16 code:v_bfi_b32 code:v_lshl_add_u32 code:v_lshrrev_b32 code:v_mov_b16 fails:-O0 fails:GlobalISel fails:gfx1100 fails:gfx1200 op:add op:atomic.add op:atomicrmw pass:required right:-O2 right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:add stem:and stem:bfi stem:lshl stem:lshrrev stem:mov type:16 type:64 use:add>atomicrmw use:atomicrmw>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9674039148613260453
; launch-arg: 00000000*4
; launch-arg: 00000000*96

define amdgpu_kernel void @k(ptr addrspace(1) %counters, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = atomicrmw add ptr addrspace(1) %counters, i16 %v0 syncscope("workgroup") monotonic, align 2
  %v2 = add i16 %v1, %v0
  %v3 = atomicrmw add ptr addrspace(1) %counters, i16 %v2 syncscope("agent") seq_cst, align 2
  ret void
}

