; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1032 -O2 < %s
; wavefuzz-format: 1
; id: f3e04ffbf5
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; signature: backend:amdgcn code:v_lshrrev_b32 code:v_mad_u64_u32 edit:s_and_b32 edit:v_lshrrev_b32 edit:v_lshrrev_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:and op:lshr op:mul pass:amdgpu-isel right:-O0 right:GlobalISel stem:lshrrev stem:mad type:64 use:and>mul use:lshr>mul use:mul>add
; launch-lanes: 1
; launch-seed: 17185328770390572708
; launch-arg: 00000000*64
; launch-arg: 000000ff 00000000
; launch-arg: 00000000 00003900 00000000*62

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = and i64 %a, 16777215
  %v5 = lshr i64 %v2, 47
  %v6 = mul i64 %v4, %v5
  %v7 = add i64 %v6, %a
  store i64 %v7, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
