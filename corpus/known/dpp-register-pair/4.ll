; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1011 -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_lshlrev_b32 edit:v_ffbl_b32 edit:v_ffbl_b32_dpp edit:v_mov_b32_dpp fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:cttz op:trunc op:update.dpp pass:gcn-dpp-combine right:-O0 stem:lshlrev type:64 use:cttz>trunc use:update.dpp>cttz
; launch-lanes: 1
; launch-seed: 6482888749907694182
; launch-arg: 00000000*256
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*64
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %c, i64 %a, ptr addrspace(1) %out2, i64 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %v0
  %v3 = call i64 @llvm.amdgcn.update.dpp.i64(i64 %b, i64 %a, i32 266, i32 15, i32 15, i1 true)
  %v4 = call i64 @llvm.cttz.i64(i64 %v3, i1 false)
  %v5 = trunc i64 %v4 to i32
  %v6 = getelementptr i8, ptr addrspace(1) %v2, i32 8
  store i64 %c, ptr addrspace(1) %v6, align 8
  store i64 %v3, ptr addrspace(1) %v2, align 8
  store i32 %v5, ptr addrspace(1) %v1, align 4
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.cttz.i64(i64, i1)
