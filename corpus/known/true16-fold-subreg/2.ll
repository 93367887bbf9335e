; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: 8c575d51f9
; title: [AMDGPU] si-fold-operands miscompiles a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bitset0_b32 code:s_brev_b32 code:s_ctz_i32_b32 code:s_lshr_b32 code:s_min_i32 code:v_cmp_lt_i16 code:v_cndmask_b32 code:v_mov_b16 code:v_readlane_b32 edit:s_bitset0_b32 edit:s_cbranch_scc1 edit:s_cmp_lg_u32 edit:s_ctz_i32_b32 edit:s_lshr_b32 edit:s_min_i32 edit:v_and_b32 edit:v_cmp_lt_i16 edit:v_cndmask_b32 edit:v_lshlrev_b32 edit:v_mov_b16 edit:v_readlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:bitcast op:icmp op:wave.reduce.min op:zext pass:si-fold-operands right:gfx1030 right:gfx900 right:gfx950 stem:bitset0 stem:brev stem:cmp stem:cndmask stem:ctz stem:lshr stem:min stem:mov stem:readlane type:32 type:v16 use:bitcast>icmp use:icmp>zext use:wave.reduce.min>bitcast
; launch-lanes: 17
; launch-seed: 10492351060916112304
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000*16 100000ca 00000000*47

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = call i32 @llvm.amdgcn.wave.reduce.min.i32(i32 %v2, i32 0)
  %v4 = bitcast i32 %v3 to <2 x i16>
  %v5 = icmp slt <2 x i16> %a, %v4
  %v6 = zext <2 x i1> %v5 to <2 x i16>
  store <2 x i16> %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.min.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
