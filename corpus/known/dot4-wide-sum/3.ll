; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 9e973e1f96
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216015
; signature: backend:amdgcn edit:s_and_b32 edit:v_dot4_u32_u8 edit:v_lshrrev_b64 edit:v_mad_co_u64_u32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:lshr op:mul op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 type:32 type:64 use:add>add use:add>lshr use:lshr>mul use:lshr>zext use:mul>add use:zext>mul
; launch-lanes: 1
; launch-seed: 14732437709745686295
; launch-arg: 00000000*128
; launch-arg: 00000000 ff000000
; launch-arg: 00000000*64
; launch-arg: 00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, ptr addrspace(1) %x, i8 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i32 %v2, 24
  %v5 = zext i32 %v4 to i64
  %v6 = mul i64 %v5, %v5
  %v7 = add i64 %a, %v6
  %v8 = zext i8 %b to i64
  %v9 = lshr i64 %v7, 56
  %v10 = mul i64 %v8, %v9
  %v11 = add i64 %v10, %v7
  store i64 %v11, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
