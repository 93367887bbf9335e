; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 98a10e4efe
; title: [AMDGPU] si-fold-operands miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/218393
; signature: backend:amdgcn code:v_and_b32 code:v_sub_nc_u32_dpp fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:update.dpp op:usub.sat pass:si-fold-operands right:-O0 right:gfx1030 right:gfx900 right:gfx950 stem:and stem:dpp stem:sub type:32 use:update.dpp>usub.sat
; launch-lanes: 2
; launch-seed: 18266591231350328603
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %b, i32 %a, i32 257, i32 15, i32 15, i1 true)
  %v3 = call i32 @llvm.usub.sat.i32(i32 %v2, i32 %v0)
  store i32 %v3, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.usub.sat.i32(i32, i32)
