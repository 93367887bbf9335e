; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1013 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: f43a4a38b1
; title: [AMDGPU] si-fold-operands miscompiles a read or write of one lane
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:readfirstlane pass:si-fold-operands right:-O0 type:64 use:readfirstlane>or
; launch-lanes: 1
; launch-seed: 3567790360371406086
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 -65536)
  %v5 = or i64 %v2, %v4
  store i64 %v5, ptr addrspace(1) %v3, align 8
  ret void
}

declare i64 @llvm.amdgcn.readfirstlane.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
