; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshrrev_b32_dpp edit:v_lshrrev_b32 edit:v_lshrrev_b32_dpp edit:v_mov_b32_dpp fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:lshr op:update.dpp pass:gcn-dpp-combine right:-O0 right:GlobalISel stem:and stem:dpp stem:lshrrev type:32 use:update.dpp>lshr
; launch-lanes: 2
; launch-seed: 7514000941276043395
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [4 x i32], ptr addrspace(1) %out, i32 %v0
  %v3 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %b, i32 %v0, i32 258, i32 15, i32 15, i1 true)
  %v4 = lshr i32 %v0, %v3
  %v5 = getelementptr i8, ptr addrspace(1) %v2, i32 4
  store i32 %v3, ptr addrspace(1) %v5, align 4
  store i32 %a, ptr addrspace(1) %v2, align 4
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
