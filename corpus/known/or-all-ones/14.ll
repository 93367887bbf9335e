; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 46a271ff65
; title: [AMDGPU] si-fold-operands miscompiles logic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or pass:si-fold-operands right:-O0 type:v32
; launch-lanes: 1
; launch-seed: 379499613727384360
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = or <2 x i32> <i32 -1, i32 -2147483648>, %v2
  store <2 x i32> %v4, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
