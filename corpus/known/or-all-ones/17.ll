; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 36d75f52c6
; title: [AMDGPU] si-fold-operands miscompiles a vector reduction
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement op:vector.reduce.or pass:si-fold-operands right:-O0 right:SelectionDAG type:32 type:v32 use:insertelement>vector.reduce.or
; launch-lanes: 1
; launch-seed: 10663352061558985195
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = insertelement <2 x i32> <i32 63, i32 -1>, i32 %v0, i32 0
  %v3 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %v2)
  store i32 %v3, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.or.v2i32(<2 x i32>)
