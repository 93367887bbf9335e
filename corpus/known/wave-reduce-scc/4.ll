; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_u32 code:s_bitset0_b64 code:s_cmp_lg_u32 code:s_cmp_lg_u64 code:s_cselect_b32 code:s_cselect_b64 code:s_ff1_i32_b64 code:s_mov_b64 code:v_cndmask_b32 code:v_lshlrev_b32 code:v_or_b32 edit:v_cndmask_b32 edit:v_lshlrev_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:sext op:wave.reduce.or pass:amdgpu-isel right:-O0 right:GlobalISel stem:bfe stem:bitset0 stem:cmp stem:cndmask stem:cselect stem:ff1 stem:lshlrev stem:mov stem:or type:32 type:v8 use:icmp>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6489244651826745873
; launch-arg: 0100
; launch-arg: 00000000*64
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(<2 x i8> %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3, <2 x i8> %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne <2 x i8> %a, %b
  %v2 = call i32 @llvm.amdgcn.wave.reduce.or.i32(i32 %v0, i32 1)
  %v3 = sext <2 x i1> %v1 to <2 x i8>
  store <2 x i8> %v3, ptr addrspace(1) %out3, align 2
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.or.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
