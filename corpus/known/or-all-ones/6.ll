; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: f43a4a38b1
; title: [AMDGPU] si-fold-operands miscompiles a read or write of one lane
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:readfirstlane pass:si-fold-operands right:-O0 type:32 use:readfirstlane>or
; launch-lanes: 1
; launch-seed: 3364877702698357349
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i32 @llvm.amdgcn.readfirstlane(i32 -1)
  %v3 = or i32 %v2, %v0
  store i32 %v3, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
declare i32 @llvm.amdgcn.workitem.id.x()
