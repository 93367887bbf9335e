; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 9e973e1f96
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216015
; signature: backend:amdgcn edit:s_and_b32 edit:v_dot4_u32_u8 edit:v_mad_u64_u32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:mul op:zext pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 type:64 use:add>add use:mul>add use:zext>mul
; launch-lanes: 1
; launch-seed: 15493613260133325923
; launch-arg: 00000000*128
; launch-arg: 00
; launch-arg: 00000000*16
; launch-arg: 00000000 01000000
; launch-arg: 00000000*16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, ptr addrspace(1) %x, i64 %b, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %y, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = getelementptr i8, ptr addrspace(1) %x, i32 %v0
  %v4 = load i8, ptr addrspace(1) %v3, align 1
  %v5 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v6 = zext i8 %v4 to i64
  %v7 = mul i64 %v6, %v6
  %v8 = add i64 %v7, %b
  %v9 = zext i8 %v2 to i64
  %v10 = zext i8 %a to i64
  %v11 = mul i64 %v9, %v10
  %v12 = add i64 %v11, %v8
  store i64 %v12, ptr addrspace(1) %v5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
