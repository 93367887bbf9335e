; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 98a10e4efe
; title: [AMDGPU] si-fold-operands miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/218393
; signature: backend:amdgcn code:v_add_co_u32_dpp fails:-O2 fails:GlobalISel fails:gfx1200 op:extractvalue op:uadd.with.overflow op:update.dpp pass:si-fold-operands right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:add stem:dpp type:64 use:uadd.with.overflow>extractvalue use:update.dpp>uadd.with.overflow
; launch-lanes: 1
; launch-seed: 2793169925900674571
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: ff000000 00000000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b, i64 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i64 @llvm.amdgcn.update.dpp.i64(i64 %c, i64 %a, i32 270, i32 15, i32 15, i1 true)
  %v3 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %b, i64 %v2)
  %v4 = extractvalue { i64, i1 } %v3, 0
  store i64 %v4, ptr addrspace(1) %v1, align 8
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
