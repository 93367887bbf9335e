; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64
; wavefuzz-format: 2
; id: opt-concat-compare
; title: [AMDGPU] instcombine miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_cmp_eq_u64 code:s_cselect_b64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:add op:icmp op:shl op:zext pass:instcombine stem:cmp stem:cndmask stem:cselect type:32 type:odd use:add>icmp use:icmp>zext use:shl>add use:zext>add use:zext>shl
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9365193396704512048
; launch-arg: 00000000 00000080 00000000*2
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2) {
entry:
  %v0 = load i32, ptr addrspace(1) %in, align 4
  %v1 = zext i32 %v0 to i48
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = zext i32 %v3 to i48
  %v5 = shl i48 %v4, 32
  %v6 = add i48 %v5, %v1
  %v7 = icmp eq i48 %v6, 0
  %v8 = zext i1 %v7 to i32
  store i32 %v8, ptr addrspace(1) %out2, align 1
  ret void
}

