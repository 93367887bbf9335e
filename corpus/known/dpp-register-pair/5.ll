; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_u64_u32 edit:v_ffbh_u32 edit:v_ffbh_u32_dpp edit:v_mov_b32_dpp fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ctlz op:update.dpp pass:gcn-dpp-combine right:-O0 stem:mad type:64 use:update.dpp>ctlz
; launch-lanes: 1
; launch-seed: 15213358431599177692
; launch-arg: 00000000*384
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %b, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [12 x i32], ptr addrspace(1) %out, i32 %v0
  %v2 = call i64 @llvm.amdgcn.update.dpp.i64(i64 %a, i64 %b, i32 266, i32 15, i32 15, i1 true)
  %v3 = call i64 @llvm.ctlz.i64(i64 %v2, i1 false)
  %v4 = getelementptr i8, ptr addrspace(1) %v1, i32 16
  store i64 %v2, ptr addrspace(1) %v4, align 8
  %v6 = getelementptr i8, ptr addrspace(1) %v1, i32 24
  store i64 %v3, ptr addrspace(1) %v6, align 8
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.ctlz.i64(i64, i1)
