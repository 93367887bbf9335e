; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 98a10e4efe
; title: [AMDGPU] si-fold-operands miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/218393
; signature: backend:amdgcn code:v_add_nc_u16_dpp fails:-O2 fails:SelectionDAG fails:gfx1200 op:add op:update.dpp pass:si-fold-operands right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:add stem:dpp type:16 use:update.dpp>add
; launch-lanes: 1
; launch-seed: 3362824593917074821
; launch-arg: 00000000*16
; launch-arg: 00000000*4
; launch-arg: fe00
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i16 %a, i16 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = load i16, ptr addrspace(1) %x, align 2
  %v2 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  %v3 = call i16 @llvm.amdgcn.update.dpp.i16(i16 %b, i16 %a, i32 266, i32 15, i32 15, i1 true)
  %v4 = add i16 %v3, %v1
  store i16 %v4, ptr addrspace(1) %v2, align 2
  ret void
}

declare i16 @llvm.amdgcn.update.dpp.i16(i16, i16, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
