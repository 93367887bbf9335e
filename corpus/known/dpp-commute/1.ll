; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 98a10e4efe
; title: [AMDGPU] si-fold-operands miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/218393
; signature: backend:amdgcn code:v_max3_u32_dpp fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:icmp op:select op:umax op:update.dpp pass:si-fold-operands right:-O0 right:GlobalISel right:gfx1030 right:gfx900 right:gfx950 stem:dpp stem:max3 type:32 use:icmp>select use:umax>icmp use:umax>select use:update.dpp>umax
; launch-lanes: 1
; launch-seed: 15626476770306538230
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 01000000

define amdgpu_kernel void @k(i32 %c, i32 %d, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %c, i32 %a, i32 257, i32 15, i32 15, i1 true)
  %v3 = call i32 @llvm.umax.i32(i32 %v2, i32 %d)
  %v4 = icmp uge i32 %v0, %v3
  %v5 = select i1 %v4, i32 %v0, i32 %v3
  store i32 %v5, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.umax.i32(i32, i32)
