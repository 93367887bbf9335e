; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: aeb5fc9b05
; title: [AMDGPU] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; signature: backend:amdgcn code:v_alignbit_b32 code:v_ashrrev_i32 code:v_lshrrev_b32 code:v_mad_u64_u32 edit:v_and_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:and op:fshr op:lshr op:mul op:sext op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:alignbit stem:ashrrev stem:lshrrev stem:mad type:32 type:64 use:and>zext use:fshr>and use:fshr>sext use:lshr>fshr use:mul>add use:sext>add use:zext>mul
; launch-lanes: 1
; launch-seed: 7757522689671718368
; launch-arg: 00000000*128
; launch-arg: 0000b600 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i32 %v2, 16
  %v5 = call i32 @llvm.fshr.i32(i32 %v4, i32 %v4, i32 8)
  %v6 = sext i32 %v5 to i64
  %v7 = and i32 %v5, 255
  %v8 = zext i32 %v7 to i64
  %v9 = mul i64 %v8, 11
  %v10 = add i64 %v9, %v6
  store i64 %v10, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshr.i32(i32, i32, i32)
