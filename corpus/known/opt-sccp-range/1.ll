; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1036 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1036 -O2
; wavefuzz-format: 2
; id: opt-sccp-range
; title: [AMDGPU] sccp miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_mov_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:add op:sext op:shl op:zext pass:sccp stem:mov type:64 type:odd use:add>add use:add>sext use:add>zext use:shl>add use:zext>add use:zext>shl
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17209800588727067739
; launch-arg: 00000000*8 d5000000 00000000*375
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 32
  %v1 = load i32, ptr addrspace(1) %v0, align 4
  %v2 = zext i32 %v1 to i48
  %v3 = getelementptr i8, ptr addrspace(1) %in, i32 36
  %v4 = load i32, ptr addrspace(1) %v3, align 4
  %v5 = zext i32 %v4 to i48
  %v6 = shl i48 %v5, 32
  %v7 = add i48 %v2, %v6
  %v8 = add i48 %v7, 1
  %v9 = zext i48 %v8 to i64
  store i64 %v9, ptr addrspace(1) %out3, align 8
  %v11 = sext i48 %v8 to i64
  store i64 %v11, ptr addrspace(1) %out2, align 8
  ret void
}

