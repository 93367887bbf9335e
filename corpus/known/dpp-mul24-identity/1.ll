; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_mov_b32_dpp edit:v_mul_u32_u24 edit:v_mul_u32_u24_dpp fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:mul op:update.dpp pass:gcn-dpp-combine right:-O0 right:GlobalISel type:32 use:and>mul use:update.dpp>and
; launch-lanes: 1
; launch-seed: 5486096138459929273
; launch-arg: 00000000*64
; launch-arg: 000000c1 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %v2, i32 290, i32 15, i32 15, i1 false)
  %v4 = and i32 %v3, 16777215
  %v5 = and i32 %v2, 16777215
  %v6 = mul i32 %v4, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
