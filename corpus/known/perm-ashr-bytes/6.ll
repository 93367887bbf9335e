; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 6b4eb8c312
; title: [AMDGPU] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_add_co_u32_sdwa code:v_add_u16 code:v_perm_b32 edit:v_ashrrev_i64 edit:v_lshrrev_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:ashr op:lshr op:sext op:shl op:trunc op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:perm stem:sdwa type:16 type:32 type:64 use:add>sext use:add>trunc use:ashr>lshr use:ashr>shl use:lshr>trunc use:sext>zext use:shl>add use:trunc>add use:trunc>zext use:zext>add
; launch-lanes: 1
; launch-seed: 8995368849851438574
; launch-arg: 00000000*2
; launch-arg: 0000
; launch-arg: 00000000 00000080 00000000*126
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %a, i16 %c, ptr addrspace(1) %x, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = ashr i64 %v3, 40
  %v5 = lshr i64 %v4, 16
  %v6 = trunc i64 %v5 to i16
  %v7 = zext i16 %v6 to i64
  %v8 = shl i64 %v4, 16
  %v9 = add i64 %v8, %v7
  %v10 = trunc i64 %v9 to i16
  %v11 = add i16 %v10, %c
  %v12 = sext i16 %v11 to i32
  %v13 = zext i32 %v12 to i64
  %v14 = add i64 %a, %v13
  store i64 %v14, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
