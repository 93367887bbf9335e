; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles an atomic update
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:global_atomic_add_x2 code:global_atomic_or_x2 code:s_mov_b64 code:v_add_co_u32 code:v_add_u32 code:v_cmp_eq_u32 code:v_cndmask_b32 code:v_ffbl_b32 code:v_mbcnt_hi_u32_b32 code:v_mbcnt_lo_u32_b32 code:v_min_u32 code:v_or_b32 code:v_readfirstlane_b32 code:v_readlane_b32 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:atomic.add op:atomic.or op:atomicrmw op:bitcast op:or pass:si-fold-operands right:-O0 right:SelectionDAG space:0 stem:add stem:cmp stem:cndmask stem:ffbl stem:mbcnt stem:min stem:mov stem:or stem:readfirstlane stem:readlane type:64 use:add>atomicrmw use:atomicrmw>add use:atomicrmw>or use:bitcast>atomicrmw use:or>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8114705953306772428
; launch-arg: 00000000*8
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %counters, i64 %a) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %counters to ptr
  %v1 = atomicrmw or ptr %v0, i64 %a syncscope("workgroup") monotonic, align 8
  %v2 = or i64 %v1, 72057594037927935
  %v3 = add i64 %v2, %v1
  %v4 = atomicrmw add ptr addrspace(1) %counters, i64 %v3 syncscope("agent") seq_cst, align 8
  ret void
}

