; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 98a10e4efe
; title: [AMDGPU] si-fold-operands miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/218393
; signature: backend:amdgcn code:v_add_co_u32_dpp code:v_and_b32 code:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:extractvalue op:uadd.with.overflow op:update.dpp op:zext pass:si-fold-operands right:-O0 right:gfx1030 right:gfx900 right:gfx950 stem:add stem:and stem:cndmask stem:dpp type:32 use:extractvalue>zext use:uadd.with.overflow>extractvalue use:update.dpp>uadd.with.overflow
; launch-lanes: 31
; launch-seed: 7580729596015355027
; launch-arg: e2ffffff
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %arg0, i32 %arg0, i32 320, i32 15, i32 15, i1 true)
  %v3 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v2, i32 %v0)
  %v4 = extractvalue { i32, i1 } %v3, 1
  %v5 = zext i1 %v4 to i32
  store i32 %v5, ptr addrspace(1) %v1, align 1
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
