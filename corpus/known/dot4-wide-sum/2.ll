; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 9e973e1f96
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216015
; signature: backend:amdgcn edit:s_and_b32 edit:v_and_b32 edit:v_dot4_u32_u8 edit:v_mad_u64_u32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:and op:mul op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 type:32 type:64 use:add>add use:and>zext use:mul>add use:zext>mul
; launch-lanes: 1
; launch-seed: 12083814489222779325
; launch-arg: 00
; launch-arg: 00000000*128
; launch-arg: 00000000 27000000

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = and i32 %v0, 255
  %v3 = zext i32 %v2 to i64
  %v4 = mul i64 %v3, %v3
  %v5 = add i64 %a, %v4
  %v6 = zext i8 %arg0 to i64
  %v7 = and i32 %v0, 255
  %v8 = zext i32 %v7 to i64
  %v9 = mul i64 %v6, %v8
  %v10 = add i64 %v9, %v5
  store i64 %v10, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
