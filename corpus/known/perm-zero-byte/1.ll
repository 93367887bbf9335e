; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_perm_b32 edit:v_and_b32 edit:v_lshrrev_b32 edit:v_or3_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:and op:lshr op:shl pass:amdgpu-isel right:-O0 right:GlobalISel stem:perm type:32 use:add>add use:and>add use:lshr>shl use:shl>add
; launch-lanes: 1
; launch-seed: 16846711978902465142
; launch-arg: 00000000*64
; launch-arg: f6000000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = and i32 %v2, 255
  %v5 = and i32 %v2, 65280
  %v6 = lshr i32 %v2, 24
  %v7 = shl i32 %v6, 16
  %v8 = add i32 %v5, %v7
  %v9 = add i32 %v8, %v4
  store i32 %v9, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
